#pragma once

#include "client/terminal/draw/line.hpp"
#include "wire/order.pb.h"

namespace sandtable::terminal {

// What can go in a blank: its options with their chances, or why not; or the range of its answers.
Lines draw_blank(const wire::Blank& blank);

}  // namespace sandtable::terminal

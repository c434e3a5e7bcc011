#pragma once

#include "client/terminal/draw/line.hpp"
#include "wire/order.pb.h"

namespace sandtable::terminal {

// What an order would do: the sum, the odds of each outcome, the notes and the warnings.
Lines draw_preview(const wire::Preview& preview);

}  // namespace sandtable::terminal

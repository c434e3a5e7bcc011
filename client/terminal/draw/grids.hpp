#pragma once

#include "client/terminal/draw/line.hpp"
#include "wire/parts.pb.h"

namespace sandtable::terminal {

// A lit row is marked with ">", and a lit cell is in brackets.
Lines draw_grid(const wire::Grid& grid);

}  // namespace sandtable::terminal

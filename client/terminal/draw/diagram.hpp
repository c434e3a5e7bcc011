#pragma once

#include "client/terminal/draw/line.hpp"
#include "wire/diagram.pb.h"

namespace sandtable::terminal {

// The main line as two scales, one above the other, with any reading in brackets. Nothing for an empty diagram.
Lines draw_diagram(const wire::Diagram& diagram, const std::string& indent);

}  // namespace sandtable::terminal

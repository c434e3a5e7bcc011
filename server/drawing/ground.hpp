#pragma once

#include <string>

#include "wire/table.pb.h"

namespace sandtable::drawing {

// The SVG of all that never changes on a table, in its own hundredths of an inch.
std::string draw_ground(const wire::Table& table);

}  // namespace sandtable::drawing

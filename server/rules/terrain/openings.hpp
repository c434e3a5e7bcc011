#pragma once

#include <vector>

#include "rules/terrain/landscape.hpp"

namespace sandtable::terrain {

// Cuts each door and window out of any high wall that it is drawn on. One that lies wholly on a building's wall is
// left out, since a building has its own rules for looking out and going in.
std::vector<Edge> fit_openings(const std::vector<Edge>& edges);

}  // namespace sandtable::terrain

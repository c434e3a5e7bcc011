#pragma once

#include <vector>

#include "rules/terrain/landscape.hpp"

namespace sandtable::terrain {

// Cuts each door and window out of any high wall that it is drawn on. One drawn only on a building's outline is
// left out, since a building has its own rules for looking out and going in.
std::vector<Edge> fit_openings(const std::vector<Edge>& edges);

}  // namespace sandtable::terrain

#pragma once

#include <vector>

#include "rules/terrain/going.hpp"

namespace sandtable::terrain {

// The points at which the walker's routes may turn, nearest first: round the corners of what is in its way, round
// enemies, and along the edges of slow ground and roads. They do not depend on where it is going, which is what makes
// a reach agree with the routes.
std::vector<Point> waypoints(const Going& going);

}  // namespace sandtable::terrain

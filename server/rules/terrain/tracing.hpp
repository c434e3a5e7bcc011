#pragma once

#include <functional>
#include <vector>

#include "rules/terrain/geometry.hpp"

namespace sandtable::terrain {

// Draws the shape of the points within `bounds` that pass a test. Details finer than `mesh` are lost, and so may be
// a hole or an island a few meshes across, unless one of the `hints` lies on its rim.
wire::Region trace_region(const std::function<bool(Point)>& is_inside, const Box& bounds, Length mesh,
                          const std::vector<Point>& hints);

}  // namespace sandtable::terrain

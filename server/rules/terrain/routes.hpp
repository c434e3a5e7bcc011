#pragma once

#include <optional>

#include "rules/terrain/going.hpp"

namespace sandtable::terrain {

std::optional<Route> cheapest_route(const Going& going, Point to);
std::optional<Route> clambering_route(const Going& going, Point to);
wire::Region reach_of(const Going& going, bool with_clambering);

}  // namespace sandtable::terrain

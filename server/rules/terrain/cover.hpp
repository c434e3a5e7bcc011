#pragma once

#include "rules/terrain/landscape.hpp"

namespace sandtable::terrain {

// `met` is by the line of fire.
bool has_cover(const Landscape& landscape, const Footing& target, const Footing& firer, const EdgesMet& met);
bool has_rest(const Landscape& landscape, const Footing& firer, const EdgesMet& met);

bool is_shielded(const Landscape& landscape, const Footing& man, const Footing& burst);

// How far a throw along the line gets before it meets a high wall. Nothing if it meets none.
std::optional<Share> first_high_wall(const Landscape& landscape, const Segment& line);

}  // namespace sandtable::terrain

#pragma once

#include <memory>

#include "bots/core/tactics.hpp"

namespace sandtable::bots::snap_shot {

// `rules` must be those of snap-shot.
std::unique_ptr<const Tactics> make_tactics(const rules::Rules& rules);

}  // namespace sandtable::bots::snap_shot

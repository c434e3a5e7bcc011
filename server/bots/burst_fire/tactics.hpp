#pragma once

#include <memory>

#include "bots/core/tactics.hpp"

namespace sandtable::bots::burst_fire {

// `rules` must be those of burst-fire.
std::unique_ptr<const Tactics> make_tactics(const rules::Rules& rules);

}  // namespace sandtable::bots::burst_fire

#pragma once

#include <memory>

#include "bots/core/tactics.hpp"

namespace sandtable::bots {

// `rules` must be the island's.
std::unique_ptr<const Tactics> island_tactics(const rules::Rules& rules);

}  // namespace sandtable::bots

#pragma once

#include <memory>

#include "bots/core/tactics.hpp"

namespace sandtable::bots::fire_teams {

// `rules` must be those of fire-teams.
std::unique_ptr<const Tactics> make_tactics(const rules::Rules& rules);

}  // namespace sandtable::bots::fire_teams

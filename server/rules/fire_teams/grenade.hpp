#pragma once

#include <map>

#include "rules/fire_teams/battle.hpp"

namespace sandtable::fire_teams {

// For each man whom the throw may catch: in how many of the 10,000 pairs of rolls it does.
std::map<PieceId, int> ways_to_be_caught(const Battle& battle, Form& form);

wire::Preview ask_grenade(const Battle& battle, Form& form);
void apply_grenade(Play& play, Form& form);

}  // namespace sandtable::fire_teams

#pragma once

#include "rules/fire_teams/battle.hpp"

namespace sandtable::fire_teams {

wire::Preview ask_grenade(const Battle& battle, Form& form);
void apply_grenade(Play& play, Form& form);

}  // namespace sandtable::fire_teams

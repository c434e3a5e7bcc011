#pragma once

#include "rules/fire_teams/battle.hpp"

namespace sandtable::fire_teams {

// His weapon sprays, and holds enough rounds for the narrowest sweep.
bool can_spray(const Battle& battle, PieceId man);

wire::Preview ask_spray(const Battle& battle, Form& form);
void apply_spray(Play& play, Form& form);

}  // namespace sandtable::fire_teams

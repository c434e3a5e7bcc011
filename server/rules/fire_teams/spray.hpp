#pragma once

#include <vector>

#include "rules/fire_teams/battle.hpp"

namespace sandtable::fire_teams {

struct Sweep {
  Point from;
  Point to;

  // Of both sides, in the order that the weapon passes over them.
  std::vector<PieceId> targets;

  // Whole inches.
  int width = 0;
};

Sweep sweep_between(const Battle& battle, const Figure& firer, const Figure& first, const Figure& last);

// His weapon sprays, and holds enough rounds for the narrowest sweep.
bool can_spray(const Battle& battle, PieceId man);

wire::Preview ask_spray(const Battle& battle, Form& form);
void apply_spray(Play& play, Form& form);

}  // namespace sandtable::fire_teams

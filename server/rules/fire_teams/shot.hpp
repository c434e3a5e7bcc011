#pragma once

#include "rules/core/parts.hpp"
#include "rules/fire_teams/battle.hpp"

namespace sandtable::fire_teams {

// All that the chance of a shot depends on.
struct Shot {
  Weapon weapon = Game::WEAPON_RIFLE;

  // Whole inches.
  int range = 0;
  int rounds = 1;
  state::Pose firer = state::POSE_STANDING;
  state::Pose target = state::POSE_STANDING;
  bool cover = false;
  bool rested = false;
  bool moved = false;
};

Shot shot_at(const Battle& battle, const Figure& firer, const Figure& target, int rounds);

rules::Sum chance_to_hit(const Numbers& numbers, const Shot& shot);

// The sum and the outcomes of a shot at a man with so much CE.
wire::Preview shot_odds(const Numbers& numbers, const Shot& shot, int combat_efficiency);

// The target as the option of a blank: his chance of being hit by so many rounds, or why he cannot be fired at.
rules::Option target_option(const Battle& battle, const Figure& firer, const Figure& target, int rounds);

// Rolls to hit and, on a hit, for injury. The target's reaction is left to the caller.
bool roll_shot(Play& play, PieceId firer, PieceId target, int rounds, std::string_view weapon);

wire::Preview ask_fire(const Battle& battle, Form& form);
void apply_fire(Play& play, Form& form);

}  // namespace sandtable::fire_teams

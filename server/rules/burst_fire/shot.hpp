#pragma once

#include "rules/burst_fire/battle.hpp"
#include "rules/core/parts.hpp"

namespace sandtable::burst_fire {

// All that the chance of a shot depends on.
struct Shot {
  int burst = 0;
  bool cover = false;
  bool moves = false;

  // These count only under house rules. The range is in whole inches.
  int range = 0;
  Weapon weapon = Game::WEAPON_RIFLE;
  state::Pose firer = state::POSE_STANDING;
  state::Pose target = state::POSE_STANDING;
};

rules::Sum chance_to_hit(const Numbers& numbers, const Shot& shot);

bool may_fire(const Battle& battle, PieceId man);

wire::Preview ask_fire(const Battle& battle, Form& form);
void apply_fire(Play& play, Form& form);

// One shot on a real table, at a man who is unhurt.
rules::Odds table_odds(const rules::HouseValues& values, rules::OddsKeys& keys);

}  // namespace sandtable::burst_fire

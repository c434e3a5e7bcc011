#pragma once

#include "rules/core/parts.hpp"
#include "rules/snap_shot/battle.hpp"
#include "rules/snap_shot/nomograph.hpp"

namespace sandtable::snap_shot {

// All that a shot depends on.
struct Shot {
  Weapon weapon = Game::WEAPON_RIFLE;
  Volley volley;
  state::Pose target = state::POSE_STANDING;
  bool cover = false;
  bool moved = false;
  bool pivot = false;
};

rules::Sum chance_to_hit(const Numbers& numbers, const Shot& shot);

wire::Preview ask_fire(const Battle& battle, Form& form);
void apply_fire(Play& play, Form& form);

// One shot on a real table, at a man who is unhurt.
rules::Odds table_odds(const rules::HouseValues& values, rules::OddsKeys& keys);

}  // namespace sandtable::snap_shot

#include "rules/fire_teams/table_odds.hpp"

#include "rules/fire_teams/injury.hpp"
#include "rules/fire_teams/shot.hpp"

namespace sandtable::fire_teams {

rules::Odds table_odds(const rules::HouseValues& values, rules::OddsKeys& keys) {
  const Numbers numbers = rules::read_numbers(declare_numbers, values);
  const int unhurt = numbers.man.combat_efficiency;

  Shot shot;
  shot.weapon = Weapon(skirmish::read_weapon_key(weapon_names, keys));
  shot.range = keys.length("range", 0) / inch;
  shot.rounds = keys.number("rounds", 1, numbers.of(shot.weapon).clip, 1);
  shot.firer = skirmish::read_pose_key(keys, "firer", false);
  shot.target = skirmish::read_pose_key(keys, "target", true);
  shot.cover = keys.flag("cover");
  shot.rested = keys.flag("rested");
  shot.moved = keys.flag("moved");
  skirmish::require_targetable(shot.target, shot.cover);

  const wire::Preview preview = shot_odds(numbers, shot, unhurt);
  return {preview, preview.chance(), preview.chance() * average_injury(numbers, unhurt) / 100, "CE"};
}

}  // namespace sandtable::fire_teams

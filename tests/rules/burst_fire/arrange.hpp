#pragma once

#include <map>

#include "common/refusals.hpp"
#include "rules/support/field_game.hpp"
#include "state/burst_fire.pb.h"

namespace sandtable::tests {

// A game that starts with the card of Blue's first squad. Unless the test says otherwise, every later roll is the
// highest: a test fails, and a draw is the last squad's card.
class Firefight : public FieldGame<state::BurstFire> {
 public:
  Firefight(const std::vector<TestPiece>& blue, const std::vector<TestPiece>& red, std::string_view terrain = {},
            const Rules& house_rules = {})
      : FieldGame(free_table("burst-fire", blue, red, terrain), house_rules) {
    then_always_roll(100).will_roll({1}).order("ready", "Blue").order("ready", "Red");
  }

  // With one squad a side: ends Blue's go and Red's, and draws Blue's card again. `rolls` follow that draw.
  void come_round_to_blue(std::vector<int> rolls = {}) {
    rolls.insert(rolls.begin(), 1);
    order("done", "Blue").will_roll(rolls).order("done", "Red");
  }
};

// Quinn has Joven 20 inches to his east. Each has a squadmate out of the way.
inline Firefight quinn_and_joven(std::string_view terrain = {}, const Rules& house_rules = {}) {
  return Firefight({{"Quinn", {20, 10}}, {"Doyle", {20, 40}}}, {{"Joven", {40, 10}}, {"Worne", {40, 40}}}, terrain,
                   house_rules);
}

inline const std::string jovens_wall = terrain_toml("low-wall", "[39, 5], [39, 15]");

}  // namespace sandtable::tests

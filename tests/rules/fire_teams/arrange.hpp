#pragma once

#include "rules/support/field_game.hpp"
#include "state/fire_teams.pb.h"

namespace sandtable::tests {

inline const std::string manor = terrain_toml("building", "[40, 10], [52, 10], [52, 22], [40, 22]", "flat_roof = true");
inline const std::string farmhouse = terrain_toml("building", "[10, 12], [18, 12], [18, 20], [10, 20]");

// A game that starts with the first of Blue's two cards, both for his highest team. Unless the test says otherwise,
// every roll is the highest: a shot misses, and a draw is the highest team's card.
class Skirmish : public FieldGame<state::FireTeams> {
 public:
  Skirmish(const std::vector<TestPiece>& blue, const std::vector<TestPiece>& red, std::string_view terrain = {},
           const Rules& house_rules = {}, std::string_view preset = {})
      : FieldGame(free_table("fire-teams", blue, red, terrain), house_rules, preset) {
    then_always_roll(100).order("ready", "Blue").order("ready", "Red");
  }
};

}  // namespace sandtable::tests

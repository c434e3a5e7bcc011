#pragma once

#include <gmock/gmock.h>

#include "rules/support/free_table.hpp"
#include "state/fire_teams.pb.h"

namespace sandtable::tests {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

inline const std::string manor = terrain_toml("building", "[40, 10], [52, 10], [52, 22], [40, 22]", "flat_roof = true");
inline const std::string farmhouse = terrain_toml("building", "[10, 12], [18, 12], [18, 20], [10, 20]");

// A game that starts with the first of Blue's two cards, both for his highest team. Unless the test says otherwise,
// every roll is the highest: a shot misses, and a draw is the highest team's card.
class Skirmish : public TestGame {
 public:
  Skirmish(const std::vector<TestPiece>& blue, const std::vector<TestPiece>& red, std::string_view terrain = {},
           const Rules& house_rules = {}, std::string_view preset = {})
      : TestGame(free_table("fire-teams", blue, red, terrain), house_rules, preset) {
    then_always_roll(100).order("ready", "Blue").order("ready", "Red");
  }

  state::FireTeams::Sheet& sheet(const std::string& name) { return *game().mutable_sheets(index_of(name)); }
  state::Figure& man(const std::string& name) { return *game().mutable_field()->mutable_figures(index_of(name)); }
  state::FireTeams& game() { return state<state::FireTeams>(); }
  Point where(const std::string& name) { return from_wire(man(name).at()); }

 private:
  int index_of(const std::string& name) const { return static_cast<int>(piece(name).id()) - 1; }
};

}  // namespace sandtable::tests

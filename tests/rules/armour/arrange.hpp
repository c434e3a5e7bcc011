#pragma once

#include <gmock/gmock.h>

#include <map>

#include "rules/support/free_table.hpp"
#include "state/armour.pb.h"

namespace sandtable::tests {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

// Rough ground under the first of Red's units in a firefight.
inline const std::string rocks = terrain_toml("rough", "[28, 9], [32, 9], [32, 11], [28, 11]");

// A game at the start of Blue's move. Unless the test says otherwise, every roll is 100.
class TankBattle : public TestGame {
 public:
  TankBattle(const std::vector<TestPiece>& blue, const std::vector<TestPiece>& red, std::string_view terrain = {},
             const Rules& house_rules = {}, std::string_view preset = {})
      : TestGame(free_table("armour", blue, red, terrain), house_rules, preset) {
    then_always_roll(100).order("ready", "Blue").order("ready", "Red");
  }

  state::Armour::Sheet& sheet(const std::string& name) {
    return *state<state::Armour>().mutable_sheets(static_cast<int>(piece(name).id()) - 1);
  }

  bool is_gone(const std::string& name) const { return piece(name).text() == "out of the battle"; }
};

// Blue's step to fire. Anvil and Sabre can reach Mammoth, Viper and Lion, which stand in a line, 3 apart.
inline TankBattle firefight(std::string_view preset, std::string_view terrain = {}, const Rules& house_rules = {}) {
  TankBattle game(
      {{"Anvil", {15, 10}, "heavy-tanks"}, {"Sabre", {15, 14}, "medium-tanks"}},
      {{"Mammoth", {30, 10}, "heavy-tanks"}, {"Viper", {30, 13}, "infantry"}, {"Lion", {30, 16}, "medium-tanks"}},
      terrain, house_rules, preset);
  game.order("done", "Blue").order("done", "Red");
  return game;
}

using Tallied = std::map<std::string, std::uint32_t>;

// A preview's outcomes, scaled to so many rolls.
inline Tallied previewed(const wire::Preview& preview, std::uint32_t rolls) {
  Tallied ways;
  for (const wire::Outcome& outcome : preview.outcomes()) {
    EXPECT_EQ(std::uint64_t{outcome.ways()} * rolls % preview.out_of(), 0) << outcome.label();
    ways[outcome.label()] = std::uint64_t{outcome.ways()} * rolls / preview.out_of();
  }
  return ways;
}

// What an order would lead to with these dice. The game itself is left as it was.
inline state::Armour game_after(const TankBattle& game, const wire::Order& order, const std::vector<int>& rolls) {
  std::size_t next = 0;
  const rules::Dice dice([&](std::uint32_t /*sides*/) { return static_cast<std::uint32_t>(rolls.at(next++)); });
  return rules::play(game.rules(), game.last_step().state, order, dice).state.as<state::Armour>();
}

}  // namespace sandtable::tests

#pragma once

#include <gmock/gmock.h>

#include "rules/support/test_game.hpp"
#include "state/island.pb.h"

namespace sandtable::tests {

// Seven areas by seven, from A1 in the north-west to G7, each next to those across its sides. The outer ring is the
// coast, so D4 is four steps from the sea. Column A is beaches. The HQs are A1, A4, C4, D1, G1, G4 and G7.
// Each side has five divisions. `more` is TOML that follows Brown's.
state::Scenario square_island(const std::string& more = {});

// A game on it, in which a test puts divisions where it wants them.
class Invasion : public TestGame {
 public:
  explicit Invasion(const Rules& house_rules = {}, std::string_view preset = {}, const std::string& more = {})
      : TestGame(square_island(more), house_rules, preset) {}

  state::Island& game() { return state<state::Island>(); }
  state::Island::Division& division(const std::string& name);

  Invasion& put(const std::string& name, const std::string& area, int men = 6, int casualty_figures = 0);

  // Plays a card with these numbers, whosever go it was.
  Invasion& play_card(const std::string& side, int move, int enemy_fire = 0, int own_fire = 0, int rally = 0,
                      int remove_figures = 0);

  // Grey 1 and Brown 1 are put in the area, and the side plays a card on which they only fight.
  Invasion& start_melee(const std::string& area, const std::string& mover = "Grey");

  // In place of those dealt.
  Invasion& give_cards(const std::vector<int>& grey, const std::vector<int>& brown);

  // Plays out a melee of one equal card each, and rolls so that the side loses it.
  Invasion& lose_melee(const std::string& loser);

  // Its name, or "" for a division off the map.
  std::string area_of(const std::string& name);

  // The labels of the first blank's legal options.
  std::vector<std::string> choices(const std::string& verb, const std::string& who) const;

  std::string refusal(const std::string& verb, const std::string& who,
                      const std::vector<TestAnswer>& answers = {}) const {
    return ask(verb, who, answers).refusal();
  }

  std::string prompt() const { return view().prompt(); }
};

// A row a line, with cells parted by "|", "*" after what is lit, and "o" for a token.
std::vector<std::string> grid_lines(const wire::Grid& grid);

}  // namespace sandtable::tests

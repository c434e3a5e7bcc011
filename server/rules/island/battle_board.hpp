#pragma once

#include "rules/island/battle.hpp"

namespace sandtable::island {

// An equal card parries.
inline bool strike_succeeds(std::uint32_t strike, std::uint32_t answer) {
  return strike > answer;
}

// The row of each of the side's tokens, from 0 at the top. Each successful strike has moved the highest one down.
std::vector<int> token_rows(const Numbers& numbers, const Game::Melee& melee, Side side);

int board_total(const Numbers& numbers, const Game::Melee& melee, Side side);

// A tie goes to the side that stood.
inline bool mover_wins(int movers_total, int standers_total) {
  return movers_total > standers_total;
}

// In how many of the 10,000 pairs of rolls the side that moved would win, as the board stands.
int ways_for_mover(const Battle& battle);

wire::Grid board_grid(const Battle& battle);

}  // namespace sandtable::island

#pragma once

#include <array>

#include "bots/core/bot.hpp"

// Games that bots play among themselves, with nothing stored.
namespace sandtable::bots {

// By side.
using Players = std::array<const Bot*, 2>;

// They hold on to `random`.
rules::Dice dice_from(Random& random);

// Has the side that the game waits for give one order, from what it knows. The game must not be over.
void play_next_order(const rules::Rules& rules, rules::State& state, const Players& players, Random& random,
                     rules::Journal& journal);

}  // namespace sandtable::bots

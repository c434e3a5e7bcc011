#pragma once

#include <string_view>
#include <vector>

#include "bots/core/bot.hpp"
#include "rules/island/battle.hpp"

namespace sandtable::island::bot {

// An order in brief, and the strength that the side expects to gain by it.
struct Choice {
  std::string_view verb;
  PieceId piece = 0;

  // The area, target or card, if the verb takes one.
  std::uint32_t answer = 0;

  double gain = 0;
};

using Choices = std::vector<Choice>;

// What the first, second and later orders of a step would gain.
using Gains = std::vector<double>;

// Equals keep their order.
inline void put_best_first(Choices& choices) {
  std::ranges::stable_sort(choices, std::greater(), &Choice::gain);
}

// Adds up to so much to each gain, so that a near choice may go either way.
inline void add_whims(Choices& choices, double most, bots::Random& random) {
  constexpr int shades = 1000;
  for (Choice& choice : choices) {
    choice.gain += most * static_cast<double>(random() % shades) / shades;
  }
}

}  // namespace sandtable::island::bot

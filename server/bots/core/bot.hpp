#pragma once

#include <algorithm>
#include <optional>
#include <random>
#include <vector>

#include "rules/core/rules.hpp"

namespace sandtable::bots {

using rules::PieceId;
using rules::Side;

// A bot's own chance. It is never the game's dice.
using Random = std::mt19937_64;

// What a bot has been given to play.
struct Charge {
  Side side = 0;

  // Not set for the whole side. With teammates, the bot is asked only when it has an offer.
  std::optional<std::vector<PieceId>> pieces;

  bool commands(PieceId piece) const { return !pieces || std::ranges::find(*pieces, piece) != pieces->end(); }
};

// A player for one game's rules, which must outlive it. It remembers nothing between decisions, so it can take over
// any seat at any moment, and threads may share it.
class Bot {
 public:
  virtual ~Bot() = default;

  // A legal order, never an aside, for a side that the game waits for. `known` is the state as that side knows it.
  // With nothing more for its own pieces to do, it gives the order that ends the step.
  virtual wire::Order choose(const rules::State& known, const Charge& charge, Random& random) const = 0;
};

}  // namespace sandtable::bots

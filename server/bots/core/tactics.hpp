#pragma once

#include "bots/core/bot.hpp"

namespace sandtable::bots {

// How `search` spends its effort on one rule system.
struct Lookahead {
  // For one decision. They should cost under a second.
  int playouts = 100;

  // A playout stops when the count of turns has gone up by so many, or after so many orders, and `worth` judges it.
  int turns = 2;
  int orders = 1000;

  // By how many standard errors a candidate must beat the scripted choice to replace it.
  double caution = 1;
};

// How a sensible club member plays one rule system. It is the `scripted` bot, and what `search` builds on.
class Tactics : public Bot {
 public:
  // The few orders that are worth comparing. The first is the one that `choose` gives.
  virtual std::vector<wire::Order> candidates(const rules::State& known, const Charge& charge,
                                              Random& random) const = 0;

  // How well a game that is not over stands for the side: from 0, lost, to 1, won.
  virtual double worth(const rules::State& state, Side side) const = 0;

  virtual Lookahead lookahead() const { return {}; }
};

}  // namespace sandtable::bots

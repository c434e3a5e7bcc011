#pragma once

#include "bots/core/bot.hpp"

namespace sandtable::bots {

// Picks among the offers, and fills their blanks at random.
class RandomBot final : public Bot {
 public:
  explicit RandomBot(const rules::Rules& rules) : rules_(rules) {}

  wire::Order choose(const rules::State& known, const Charge& charge, Random& random) const override;

 private:
  const rules::Rules& rules_;
};

}  // namespace sandtable::bots

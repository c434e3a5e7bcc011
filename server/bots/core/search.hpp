#pragma once

#include <memory>

#include "bots/core/tactics.hpp"

namespace sandtable::bots {

// Compares a Tactics' candidates by playing ahead from each, with the hidden cards imagined and that same Tactics on
// both sides. It counts playouts and never time, so that a seed repeats.
class Search final : public Bot {
 public:
  // A decision takes `playouts` at most. Without a number, the Tactics says how many.
  Search(const rules::Rules& rules, std::unique_ptr<const Tactics> tactics, std::optional<int> playouts = {});

  wire::Order choose(const rules::State& known, const Charge& charge, Random& random) const override;

 private:
  // How the order turns out for its side, from 0 to 1, in the world that the seed stands for.
  double play_out(const rules::State& known, const wire::Order& order, std::uint64_t world) const;

  const rules::Rules& rules_;
  std::unique_ptr<const Tactics> tactics_;
  Lookahead lookahead_;
};

}  // namespace sandtable::bots

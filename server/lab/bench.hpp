#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "bots/core/bot.hpp"
#include "lab/study.hpp"
#include "lab/tally.hpp"

namespace sandtable::lab {

// Asked before each order.
using ShouldStop = std::function<bool()>;

// The rules and the bots for one variant of a study, which must outlive it. Threads may share it.
class Bench {
 public:
  using Bots = std::array<std::unique_ptr<const bots::Bot>, 2>;

  // Refuses an unknown bot, and rules that cannot play the scenario.
  Bench(const Study& study, const Variant& variant);

  // The bots are in the order that the study names them.
  Bench(const Study& study, std::unique_ptr<const rules::Rules> rules, Bots bots);

  // The tally of that one game, or nothing if it was stopped. A game that throws or does not end is a failure in it.
  std::optional<Tally> play(int game, const ShouldStop& should_stop) const;

 private:
  std::optional<Tally> play_to_the_end(int game, const ShouldStop& should_stop) const;

  const Study* study_;
  std::unique_ptr<const rules::Rules> rules_;
  Bots bots_;
};

}  // namespace sandtable::lab

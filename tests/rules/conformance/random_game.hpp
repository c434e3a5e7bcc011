#pragma once

#include <random>

#include "rules/core/referee.hpp"
#include "rules/support/variety.hpp"

namespace sandtable::tests {

// A seeded game between two players who know only `offers` and `ask`.
class RandomGame {
 public:
  RandomGame(const state::Scenario& scenario, const rules::HouseValues& values, std::uint32_t seed);

  bool is_over() const { return view(rules::Audience::onlookers).has_result(); }

  // Nothing if the game waits for nobody, or for a side that can find no order.
  std::optional<wire::Order> choose_order();

  // Each throws the Refusal if there is one.
  void play(const wire::Order& order);
  void edit(const wire::Edit& edit);
  void change_rules(const state::Scenario& scenario, const rules::HouseValues& values);

  wire::View view(rules::Audience audience) const { return rules::view_for(*rules_, step_.state, audience); }
  const rules::System& system() const { return system_; }
  const rules::HouseValues& values() const { return values_; }
  const rules::Rules& rules() const { return *rules_; }
  const rules::Step& step() const { return step_; }
  const rules::State& state() const { return step_.state; }
  rules::Dice next_dice() const { return {seed_, entries_}; }

 private:
  // When a campaign waits for nothing else, they end at random.
  void end_awaited_battles();

  const rules::System& system_;
  rules::HouseValues values_;
  std::unique_ptr<const rules::Rules> rules_;
  Seed seed_{};
  std::mt19937_64 random_;
  std::uint32_t entries_ = 1;
  rules::Step step_;
};

}  // namespace sandtable::tests

#pragma once

#include <map>

#include "bots/bots.hpp"
#include "bots/core/playing.hpp"
#include "bots/standing/standing.hpp"
#include "lab/battles.hpp"
#include "rules/systems.hpp"
#include "scenarios/library.hpp"

// Counting hand-overs: the times that a game must leave one player and wait for the other. The `scripted` bot stands
// in for both players, and each stays at the table for as long as the game waits for him.
namespace sandtable::testing {

namespace standing = bots::standing;

// The policy that both players have for a decision.
using PolicyFor = std::function<const standing::Policy&(const standing::Decision&)>;

inline const standing::Policy& always_ask(const standing::Decision& decision) {
  return decision.policies.front();
}

inline const standing::Policy& usual_policy(const standing::Decision& decision) {
  return *decision.policy(decision.usual);
}

inline const standing::Policy& never_ask(const standing::Decision& decision) {
  return decision.policies.back();
}

struct HandOvers {
  int turns = 0;
  int hand_overs = 0;

  // What standing orders gave: for each decision, how many orders with each verb.
  std::map<std::string_view, std::map<std::string, int>> answered;
};

class HandOverCounter {
 public:
  explicit HandOverCounter(std::string_view scenario, const std::vector<wire::Setting>& settings = {})
      : scenario_(scenarios::find_shipped(scenario)),
        system_(rules::find_system(scenario_.system())),
        rules_(system_.prepare(scenario_, scenarios::house_values(scenario_, {}, settings))),
        bot_(bots::make_bot("scripted", system_, *rules_)) {}

  // The sums over so many games, whose seeds count from 1. A campaign's battles are not counted.
  HandOvers count(int games, const PolicyFor& policy_for) const {
    HandOvers sums;
    for (int seed = 1; seed <= games; ++seed) {
      bots::Random random(seed);
      play_game(policy_for, random, sums);
    }
    return sums;
  }

 private:
  // The go in which a side's standing orders last acted.
  struct Begun {
    std::uint32_t go = 0;
    std::string_view decision;
  };

  void play_game(const PolicyFor& policy_for, bots::Random& random, HandOvers& sums) const {
    rules::Dice dice = bots::dice_from(random);
    rules::Journal journal(rules::Journal::Keeps::nothing);
    rules::State state = rules_->start(scenario_, dice, journal);
    std::array<Begun, 2> begun;
    rules::Side at_table = 0;

    while (rules_->progress(state).result == nullptr) {
      const std::array<bool, 2> waits_for = rules_->progress(state).waits_for;
      if (!waits_for[0] && !waits_for[1]) {
        const rules::CampaignRules& campaign = *rules::as_campaign(*rules_);
        const auto fight =
            lab::fight_battle(campaign.battles(state).at(0), {"scripted", "scripted"}, random, [] { return false; });
        campaign.take_outcome(state, fight.value().outcome, dice, journal);
        continue;
      }

      std::optional<wire::Order> order;
      for (const rules::Side side : rules::both_sides) {
        if (!order && waits_for.at(side)) {
          order = standing_order(state, side, policy_for, begun.at(side), random, sums);
        }
      }

      if (!order && !waits_for.at(at_table)) {
        at_table = rules::enemy_of(at_table);
        ++sums.hand_overs;
      }
      if (!order) {
        order = bot_->choose(rules_->redact(state, rules::audience_of(at_table)), {at_table}, random);
      }
      rules::play_in_place(*rules_, state, *order, dice, journal);
    }
    sums.turns += rules_->progress(state).turn;
  }

  std::optional<wire::Order> standing_order(const rules::State& state, rules::Side side, const PolicyFor& policy_for,
                                            Begun& begun, bots::Random& random, HandOvers& sums) const {
    const rules::State known = rules_->redact(state, rules::audience_of(side));
    const std::vector<wire::Offer> offers = rules_->offers(known, side);
    const standing::Prompt prompt{*rules_, known, side, offers};
    const std::uint32_t go = prompt.offer("done") != nullptr ? prompt.offer("done")->token() : 0;

    const standing::Decision* decision =
        standing::decision_at(standing::decisions_of(system_.name), prompt, begun.go == go ? begun.decision : "");
    if (decision == nullptr || !policy_for(*decision).acts()) {
      return std::nullopt;
    }

    wire::Order order =
        standing::order_under(policy_for(*decision), prompt, [&] { return bot_->choose(known, {side}, random); });
    begun = {go, decision->name};
    ++sums.answered[decision->name][order.verb()];
    return order;
  }

  const state::Scenario& scenario_;
  const rules::System& system_;
  std::unique_ptr<const rules::Rules> rules_;
  std::unique_ptr<const bots::Bot> bot_;
};

}  // namespace sandtable::testing

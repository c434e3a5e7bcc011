#include "rules/conformance/random_game.hpp"

#include "common/random_orders.hpp"
#include "rules/core/campaign_rules.hpp"
#include "rules/core/umpiring.hpp"
#include "rules/systems.hpp"
#include "scenarios/library.hpp"

namespace sandtable::tests {
namespace {

Seed seed_from(std::uint32_t number) {
  Seed seed{};
  for (std::size_t byte = 0; byte < sizeof number; ++byte) {
    seed[byte] = static_cast<unsigned char>(number >> (8 * byte));
  }
  return seed;
}

rules::Outcome any_outcome(const rules::BattleCall& call, std::mt19937_64& random) {
  rules::Outcome outcome{.battle = call.number};
  if (random() % 5 != 0) {
    outcome.winner = random() % 2;
  }
  for (int& percent : outcome.percent_lost) {
    percent = static_cast<int>(random() % 101);
  }
  for (std::size_t piece = 0; piece < call.forces.size(); ++piece) {
    outcome.fates.push_back({random() % 2 == 0, static_cast<int>(random() % 3)});
  }
  return outcome;
}

}  // namespace

RandomGame::RandomGame(const state::Scenario& scenario, const rules::HouseValues& values, std::uint32_t seed)
    : system_(rules::find_system(scenario.system())),
      values_(values),
      rules_(system_.prepare(scenario, values)),
      seed_(seed_from(seed)),
      random_(seed),
      step_(rules::start_game(*rules_, scenario, rules::Dice(seed_, 0))) {}

std::optional<wire::Order> RandomGame::choose_order() {
  const wire::View seen = view(rules::Audience::onlookers);
  if (seen.waiting_for().empty()) {
    return std::nullopt;
  }

  const rules::Side side = seen.waiting_for(static_cast<int>(random_() % seen.waiting_for_size()));
  const auto ask = [&](const wire::Order& order) {
    return rules::advise(*rules_, step_.state, order, rules::Detail::brief);
  };
  return random_order(rules::offers_for(*rules_, step_.state, side), ask, random_);
}

void RandomGame::play(const wire::Order& order) {
  step_ = rules::play(*rules_, step_.state, order, next_dice());
  ++entries_;
  end_awaited_battles();
}

void RandomGame::end_awaited_battles() {
  const rules::CampaignRules* campaign = rules::as_campaign(*rules_);
  while (campaign != nullptr && !is_over() && view(rules::Audience::onlookers).waiting_for().empty()) {
    const std::vector<rules::BattleCall> calls = campaign->battles(step_.state);
    const rules::Outcome outcome = any_outcome(calls.at(random_() % calls.size()), random_);

    const std::vector<state::Told> earlier = std::move(step_.told);
    step_ = rules::report_outcome(*campaign, step_.state, outcome, next_dice());
    step_.told.insert(step_.told.begin(), earlier.begin(), earlier.end());
    ++entries_;
  }
}

void RandomGame::edit(const wire::Edit& edit) {
  step_ = rules::edit_piece(*rules_, step_.state, edit, "A whim", next_dice());
  ++entries_;
}

void RandomGame::change_rules(const state::Scenario& scenario, const rules::HouseValues& values) {
  auto changed = system_.prepare(scenario, values);
  step_ = rules::change_rules(*changed, step_.state, values_, values, "A whim", next_dice());
  rules_ = std::move(changed);
  values_ = values;
  ++entries_;
}

}  // namespace sandtable::tests

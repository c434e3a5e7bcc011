#include "lab/bench.hpp"

#include <fmt/format.h>

#include "bots/bots.hpp"
#include "bots/core/playing.hpp"
#include "common/limits.hpp"
#include "common/text.hpp"
#include "lab/battles.hpp"
#include "lab/scorer.hpp"
#include "rules/systems.hpp"

namespace sandtable::lab {
namespace {

Tally failure_of(int game, std::string cause) {
  Tally tally;
  tally.failed = 1;
  tally.failures.push_back({game, std::move(cause)});
  return tally;
}

}  // namespace

Bench::Bench(const Study& study, const Variant& variant) : study_(&study) {
  const rules::System& system = rules::find_system(study.scenario.system());
  rules_ = system.prepare(study.scenario, variant.values);
  bots_ = {bots::make_bot(study.bots[0], system, *rules_), bots::make_bot(study.bots[1], system, *rules_)};
}

Bench::Bench(const Study& study, std::unique_ptr<const rules::Rules> rules, Bots bots)
    : study_(&study), rules_(std::move(rules)), bots_(std::move(bots)) {}

std::optional<Tally> Bench::play(int game, const ShouldStop& should_stop) const {
  try {
    return play_to_the_end(game, should_stop);
  } catch (const std::exception& error) {
    return failure_of(game, printable(error.what()));
  } catch (const rules::Unanswered&) {
    return failure_of(game, "A bot gave an order that was not finished.");
  }
}

std::optional<Tally> Bench::play_to_the_end(int game, const ShouldStop& should_stop) const {
  const bool swapped = study_->swaps_bots(game);
  const bots::Players players{bots_[swapped ? 1 : 0].get(), bots_[swapped ? 0 : 1].get()};

  bots::Random random(study_->seed_of(game));
  rules::Dice dice = bots::dice_from(random);
  rules::Journal journal(rules::Journal::Keeps::blows);
  rules::State state = rules_->start(study_->scenario, dice, journal);
  Scorer scorer;

  // A live game may have no more orders than this either.
  for (std::uint32_t orders = 0; orders < limits::entries_in_game; ++orders) {
    const rules::Progress progress = rules_->progress(state);
    if (progress.result != nullptr) {
      return scorer.finish(progress, swapped);
    }
    if (should_stop()) {
      return std::nullopt;
    }

    if (progress.waits_for[0] || progress.waits_for[1]) {
      bots::play_next_order(*rules_, state, players, random, journal);
      scorer.count_order(journal.take_blows());
      continue;
    }

    // Only a campaign waits for nobody.
    const auto& campaign = dynamic_cast<const rules::CampaignRules&>(*rules_);
    const std::array names{study_->bots[swapped ? 1 : 0], study_->bots[swapped ? 0 : 1]};
    const std::optional<Fight> fight = fight_battle(campaign.battles(state).at(0), names, random, should_stop);
    if (!fight) {
      return std::nullopt;
    }

    campaign.take_outcome(state, fight->outcome, dice, journal);
    scorer.count_battle(fight->orders);
  }
  return failure_of(game, fmt::format("It had not ended after {} orders.", limits::entries_in_game));
}

}  // namespace sandtable::lab

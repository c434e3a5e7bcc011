#include "lab/battles.hpp"

#include <fmt/format.h>

#include "bots/bots.hpp"
#include "bots/core/playing.hpp"
#include "common/limits.hpp"
#include "rules/systems.hpp"
#include "scenarios/library.hpp"

namespace sandtable::lab {

std::optional<Fight> fight_battle(const rules::BattleCall& call, const std::array<std::string, 2>& bot_names,
                                  bots::Random& random, const ShouldStop& should_stop) {
  const rules::System& system = rules::find_system(call.scenario.system());
  const auto prepared =
      system.prepare(call.scenario, scenarios::house_values(call.scenario, call.preset, call.settings));
  const auto first = bots::make_bot(bot_names.at(call.other_name_of(0)), system, *prepared);
  const auto second = bots::make_bot(bot_names.at(call.other_name_of(1)), system, *prepared);

  rules::Dice dice = bots::dice_from(random);
  rules::Journal journal(rules::Journal::Keeps::blows);
  rules::State state = prepared->start(call.scenario, dice, journal);

  for (Count orders = 0; orders < limits::entries_in_game; ++orders) {
    if (prepared->progress(state).result != nullptr) {
      return Fight{rules::outcome_of(call.number, *prepared, state, journal.take_blows()), orders};
    }
    if (should_stop()) {
      return std::nullopt;
    }
    bots::play_next_order(*prepared, state, {first.get(), second.get()}, random, journal);
  }
  throw std::runtime_error(fmt::format("{} did not end.", call.scenario.title()));
}

}  // namespace sandtable::lab

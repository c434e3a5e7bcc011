#include "fuzz/targets/playing.hpp"

#include "common/random_orders.hpp"
#include "fuzz/targets/mutation.hpp"
#include "rules/core/referee.hpp"
#include "rules/systems.hpp"
#include "scenarios/drafts.hpp"
#include "scenarios/library.hpp"
#include "scenarios/problems.hpp"
#include "scenarios/scenario_file.hpp"

namespace sandtable::fuzz {
namespace {

std::optional<wire::Order> any_legal_order(const rules::Rules& rules, const rules::State& state, Random& random) {
  const auto ask = [&](const wire::Order& order) { return rules::advise(rules, state, order); };
  for (const rules::Side side : rules::both_sides) {
    if (std::optional<wire::Order> order = random_order(rules::offers_for(rules, state, side), ask, random)) {
      return order;
    }
  }
  return std::nullopt;
}

void expect_to_read_back(const wire::Draft& draft) {
  wire::Draft written = scenarios::tidied(draft);
  wire::Draft read = scenarios::read_scenario_file(scenarios::write_scenario_file(draft)).draft();

  // A file holds no picture.
  for (wire::Draft* one : {&written, &read}) {
    one->mutable_table()->clear_backdrop();
  }
  expect(read.SerializeAsString() == written.SerializeAsString(), "a sound draft reads back the same from its file");
}

void expect_playable(const wire::Draft& draft) {
  const state::Scenario scenario = scenarios::scenario_of("fuzzed", draft);
  const auto rules = rules::find_system(scenario.system()).prepare(scenario, scenarios::house_values(scenario));
  play_a_little(*rules, rules::start_game(*rules, scenario, rules::Dice(Seed{}, 1)).state);
}

}  // namespace

void play_a_little(const rules::Rules& rules, rules::State state) {
  Random random(1);
  for (std::uint32_t entry = 2; entry < 4; ++entry) {
    for (const rules::Audience audience : rules::every_audience) {
      expect_sendable(rules::view_for(rules, state, audience));
    }

    const std::optional<wire::Order> order = any_legal_order(rules, state, random);
    if (!order) {
      return;
    }
    state = rules::play(rules, state, *order, rules::Dice(Seed{}, entry)).state;
  }
}

void try_draft(const wire::Draft& draft) {
  const std::vector<wire::Problem> problems = scenarios::problems_in(draft);
  std::ranges::for_each(problems, expect_sendable);
  if (!std::ranges::all_of(problems, &wire::Problem::warning)) {
    return;
  }

  try {
    expect_to_read_back(draft);
    expect_playable(draft);
  } catch (const Refusal& refusal) {
    expect(false, std::string("a draft with no error can be played: ") + refusal.what());
  }
}

}  // namespace sandtable::fuzz

#include <gmock/gmock.h>

#include "bots/bots.hpp"
#include "bots/core/playing.hpp"
#include "rules/support/free_table.hpp"
#include "rules/systems.hpp"
#include "scenarios/library.hpp"

namespace sandtable::tests {
namespace {

struct BlindOutcome {
  wire::Result result;
  int attacks = 0;
};

class BlindBots : public testing::TestWithParam<std::tuple<std::string, std::string>> {
 protected:
  // The bot plays Blue, against a Red who waits behind a wall and does nothing. The referee checks every order.
  static BlindOutcome play_against_a_lurker(const std::string& objective) {
    const auto& [system_name, bot_name] = GetParam();
    const std::string kind = system_name == "armour" ? "light-tanks" : "rifle";
    const state::Scenario scenario = free_table(system_name, {{"Baker", {24, 20}, kind}}, {{"Ivers", {36, 20}, kind}},
                                                terrain_toml("high-wall", "[30, 12], [30, 28]") + objective);

    rules::HouseValues values = scenarios::house_values(scenario);
    values.set("hidden-movement", "true");
    values.set("game.turns", "5");
    const rules::System& system = rules::find_system(system_name);
    const auto rules = system.prepare(scenario, values);
    const auto bot = bots::make_bot(bot_name, system, *rules);

    bots::Random random(1);
    BlindOutcome outcome;
    rules::State state = rules::start_game(*rules, scenario, bots::dice_from(random)).state;
    while (rules->progress(state).result == nullptr) {
      wire::Order order;
      if (rules->progress(state).turn == 0) {
        order.set_side(rules->progress(state).waits_for[0] ? 0 : 1);
        order.set_verb("ready");
      } else if (rules->progress(state).waits_for[0]) {
        order = bot->choose(rules->redact(state, rules::audience_of(0)), {0}, random);
      } else {
        order.set_side(1);
        order.set_verb("done");
      }

      rules::Step step = rules::play(*rules, state, order, bots::dice_from(random));
      outcome.attacks += static_cast<int>(std::ranges::count(step.blows, 2U, &state::Blow::target));
      state = std::move(step.state);
    }

    outcome.result = *rules->progress(state).result;
    return outcome;
  }
};

TEST_P(BlindBots, TakeAnObjectiveWithNoEnemyInSight) {
  const BlindOutcome outcome = play_against_a_lurker(
      "[[objective]]\nname = 'Farm'\nvictory_points = 3\npoints = [[8, 16], [16, 16], [16, 24], [8, 24]]\n");
  EXPECT_EQ(outcome.result.sides(0).points(), 3);
}

TEST_P(BlindBots, SeekOutAnEnemyThatTheyHaveNeverSeen) {
  EXPECT_GT(play_against_a_lurker({}).attacks, 0);
}

INSTANTIATE_TEST_SUITE_P(In, BlindBots,
                         testing::Combine(testing::Values("fire-teams", "burst-fire", "snap-shot", "armour"),
                                          testing::Values("scripted", "search:4")),
                         [](const auto& test) {
                           std::string name = std::get<0>(test.param) + "_" + std::get<1>(test.param);
                           std::ranges::replace_if(
                               name, [](char letter) { return letter == '-' || letter == ':'; }, '_');
                           return name;
                         });

}  // namespace
}  // namespace sandtable::tests

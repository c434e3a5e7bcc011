#include <gtest/gtest.h>

#include "scenarios/drafts.hpp"
#include "scenarios/surprise.hpp"
#include "studies.hpp"

namespace sandtable::lab {
namespace {

class SurpriseGame : public testing::TestWithParam<std::string> {};

TEST_P(SurpriseGame, IsPlayedToItsEndByBots) {
  // Each of a campaign's turns is several whole battles.
  const bool is_campaign = GetParam() == "campaign";
  RulesAsked asked;
  if (is_campaign) {
    asked.settings.push_back(rule_of("game.turns", "2"));
  }

  for (std::uint32_t seed = 1; seed <= (is_campaign ? 1 : 2); ++seed) {
    Study study = plan_study(scenarios::scenario_of("surprise", scenarios::surprise(GetParam(), seed)), asked);
    study.games = 1;

    const Tally tally = play_all(study).tallies.front();
    EXPECT_EQ(tally.games, 1) << "seed " << seed;
    EXPECT_GT(tally.sides[0].strength_lost + tally.sides[1].strength_lost, 0) << "they never met, with seed " << seed;
  }
}

INSTANTIATE_TEST_SUITE_P(Every, SurpriseGame,
                         testing::Values("fire-teams", "burst-fire", "snap-shot", "armour", "island", "campaign"),
                         [](const auto& each) { return each.param.substr(0, each.param.find('-')); });

}  // namespace
}  // namespace sandtable::lab

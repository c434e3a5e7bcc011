#include <gmock/gmock.h>

#include "../common/refusals.hpp"
#include "common/limits.hpp"
#include "lab/sweep.hpp"
#include "lab/wording.hpp"
#include "lab/writers.hpp"
#include "rules/systems.hpp"
#include "studies.hpp"

namespace sandtable::lab {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

class LabScenario : public ::testing::TestWithParam<const char*> {};

// The page holds every figure, down to where each man fell.
TEST_P(LabScenario, GivesTheSameResultOnAnyNumberOfThreads) {
  const Study study = study_of(GetParam(), 4, {.settings = {rule_of("game.turns", "4")}});
  const Findings alone = play_all(study, 1);
  EXPECT_EQ(write_html(study, play_all(study, 3)), write_html(study, alone));

  const Tally& tally = alone.tallies.front();
  EXPECT_EQ(tally.sides[0].wins + tally.sides[1].wins + tally.draws, 4);
  EXPECT_FALSE(tally.weapons.empty());
  EXPECT_GT(tally.sides[0].strength_lost + tally.sides[1].strength_lost, 0);
}

INSTANTIATE_TEST_SUITE_P(EverySystem, LabScenario,
                         ::testing::Values("khril", "patrol", "crossroads", "tank-country", "invasion"));

TEST(LabRun, PlaysCampaignsWithTheirBattlesOnAnyNumberOfThreads) {
  const Study study = study_of("long-front", 2, {.settings = {rule_of("game.turns", "3")}});
  const Findings alone = play_all(study, 1);
  EXPECT_EQ(write_html(study, play_all(study, 2)), write_html(study, alone));

  const Tally& tally = alone.tallies.front();
  EXPECT_EQ(tally.games, 2);
  EXPECT_GT(tally.battles, 0);
  EXPECT_GT(tally.sides[0].strength_lost + tally.sides[1].strength_lost, 0);
}

TEST(LabRun, FightsACampaignsBattlesUnderItsRules) {
  const Study study = study_of(
      "long-front", 2, {.settings = {rule_of("game.turns", "3")}, .sweep = "battles.hidden-movement=false,true"});
  const Findings findings = play_all(study, 2);
  const auto lost_in = [](const Tally& tally) {
    return std::pair(tally.sides[0].strength_lost, tally.sides[1].strength_lost);
  };

  EXPECT_NE(lost_in(findings.tallies.at(0)), lost_in(findings.tallies.at(1)));
}

TEST(LabRun, PlaysOtherGamesFromAnotherSeed) {
  Study study = study_of("patrol", 2);
  const Findings first = play_all(study);
  study.seed = 2;
  EXPECT_NE(write_csv(study, play_all(study)), write_csv(study, first));
}

TEST(LabRun, PlaysEachValueOfASweep) {
  const Findings findings = play_all(study_of("patrol", 2, {.sweep = "game.turns=1,2"}), 2);
  EXPECT_THAT(findings.tallies.at(0).games_by_turns, ElementsAre(std::pair(1, 2)));
  EXPECT_THAT(findings.tallies.at(1).games_by_turns, ElementsAre(std::pair(2, 2)));
}

TEST(LabRun, CreditsEachBotWhicheverSideItPlayed) {
  // In one turn the same side always wins, so each bot wins when it has that side.
  Study study = study_of("invasion", 4, {.settings = {rule_of("game.turns", "1")}});
  study.bots = {"scripted", "random"};
  EXPECT_THAT(play_all(study).tallies.front().wins_of_bot, ElementsAre(0, 4));

  study.both_sides = true;
  EXPECT_THAT(play_all(study).tallies.front().wins_of_bot, ElementsAre(2, 2));
}

TEST(LabRun, SaysSoWhenItIsStoppedEarly) {
  const Study study = study_of("patrol", limits::lab_games);
  const Findings findings = lab::Run(study, 2).finish();
  EXPECT_TRUE(findings.stopped);
  EXPECT_THAT(write_text(study, findings), HasSubstr("stopped early"));
}

class BrokenBot : public bots::Bot {
  wire::Order choose(const rules::State&, const bots::Charge&, bots::Random&) const override {
    throw std::logic_error("out of its mind");
  }
};

TEST(LabRun, LeavesOutAGameThatFailsAndSaysHowToPlayItAgain) {
  const Study study = study_of("patrol", 20);
  const Bench bench(study, rules::find_system("burst-fire").prepare(study.scenario, study.variants.front().values),
                    {std::make_unique<BrokenBot>(), std::make_unique<BrokenBot>()});

  Tally tally;
  for (int game = study.games - 1; game >= 0; --game) {
    tally.add(bench.play(game, [] { return false; }).value());
  }
  EXPECT_EQ(tally.games, 0);

  const std::vector<std::string> lines = describe_failures(study, {.tallies = {tally}});
  ASSERT_EQ(lines.size(), 1 + limits::lab_failures_listed);
  EXPECT_EQ(lines[0], "Left out for want of a result: 20 games.");
  EXPECT_EQ(lines[1], "Game 1 (--games 1 --seed 1 --bots scripted,scripted): out of its mind");
}

TEST(LabSweep, ReadsRangesAndLists) {
  EXPECT_THAT(read_sweep("a=40..80:20").values, ElementsAre("40", "60", "80"));
  EXPECT_THAT(read_sweep("a=80..45:20").values, ElementsAre("80", "60"));
  EXPECT_THAT(read_sweep("a=1..2:0.5").values, ElementsAre("1", "1.5", "2"));
  EXPECT_THAT(read_sweep("a=40..80").values, ElementsAre("40", "45", "50", "55", "60", "65", "70", "75", "80"));
  EXPECT_THAT(read_sweep("a=true, false").values, ElementsAre("true", "false"));
}

TEST(LabSweep, RefusesWhatItCannotPlayAndNamesTheCause) {
  const std::pair<const char*, const char*> faults[] = {
      {"rifle.chance", "NAME=VALUE"},
      {"rifle.chance=", "cannot be empty"},
      {"rifle.chance=40..lots", "is not a number"},
      {"rifle.chance=40..80:0", "more than 0"},
      {"rifle.chance=0..100:1", "101 values"},
      {"rifle.chance=40,4000", "rifle.chance"},
      {"rifel.chance=40,60", "rifle.chance"},
  };
  for (const auto& fault : faults) {
    EXPECT_THAT(refusal_of([&] { study_of("khril", 1, {.sweep = fault.first}); }), HasSubstr(fault.second));
  }

  const RulesAsked twice{.settings = {rule_of("rifle.chance", "50")}, .sweep = "rifle.chance=40,60"};
  EXPECT_THAT(refusal_of([&] { study_of("khril", 1, twice); }), HasSubstr("both set and swept"));
}

TEST(LabStudy, SetsEveryPresetBesideEverySweptValue) {
  const Study study = study_of("khril", 1, {.presets = {"as-played", "revised"}, .sweep = "game.turns=3,4"});
  std::vector<std::string> labels;
  labels.reserve(study.variants.size());
  for (const Variant& variant : study.variants) {
    labels.push_back(variant.label);
  }
  EXPECT_THAT(labels, ElementsAre("as-played, 3", "as-played, 4", "revised, 3", "revised, 4"));
  EXPECT_EQ(study_of("khril", 1, {.presets = {"all"}}).variants.size(),
            rules::find_system("fire-teams").presets.size());
}

}  // namespace
}  // namespace sandtable::lab

#include "lab/figures.hpp"

#include <gmock/gmock.h>

#include "lab/scorer.hpp"
#include "rules/core/blows.hpp"
#include "studies.hpp"

namespace sandtable::lab {
namespace {

TEST(LabInterval, IsWilsons) {
  EXPECT_NEAR(share_of(50, 100).least(), 0.4038, 0.0001);
  EXPECT_NEAR(share_of(50, 100).most(), 0.5962, 0.0001);
  EXPECT_NEAR(share_of(81, 263).least(), 0.2553, 0.0001);
  EXPECT_NEAR(share_of(81, 263).most(), 0.3662, 0.0001);

  EXPECT_EQ(share_of(0, 20).least(), 0);
  EXPECT_NEAR(share_of(0, 20).most(), 0.1611, 0.0001);
  EXPECT_EQ(share_of(20, 20).most(), 1);

  EXPECT_EQ(share_of(0, 0).least(), 0);
  EXPECT_EQ(share_of(0, 0).most(), 1);
}

TEST(LabVerdict, ClaimsNoMoreThanTheIntervalBearsOut) {
  const Study study = study_of("khril", 1000);
  const std::pair<Tally, const char*> verdicts[] = {
      {tally_of(0, 0), "Too few games to tell."},
      {tally_of(3, 0), "Too few games to tell."},
      {tally_of(5, 5), "Too few games to tell."},
      {tally_of(205, 195), "Fair: each side wins about as often as the other."},
      {tally_of(430, 570), "Fair enough, with a slight edge to Red."},
      {tally_of(260, 140), "Blue has the edge."},
      {tally_of(80, 320), "One-sided: Red wins far more often."},
      {tally_of(50, 50, 300), "Indecisive: most games are drawn."},
  };
  for (const auto& [tally, verdict] : verdicts) {
    EXPECT_EQ(report_of(study, tally).verdict(), verdict);
  }
}

TEST(LabVerdict, IsNotGivenBetweenUnequalBots) {
  Study study = study_of("khril", 400);
  study.bots = {"scripted", "random"};
  EXPECT_EQ(report_of(study, tally_of(390, 10)).verdict(), "");

  study.both_sides = true;
  EXPECT_EQ(report_of(study, tally_of(200, 200)).verdict(), "");
}

state::Blow blow_on(rules::PieceId target, std::string_view weapon, int loss, bool killed = false) {
  return rules::make_blow({0, 1}, {1, target}, {.weapon = weapon, .unit = "CE", .hit = loss > 0, .loss = loss},
                          {3 * inch + 50, 7 * inch}, killed);
}

TEST(LabScorer, CountsWeaponsKillsMeleesAndWhereMenFell) {
  Scorer scorer;
  scorer.count_order({blow_on(11, "Rifle", 0), blow_on(11, "Rifle", 30), blow_on(12, "Rifle", 10)});
  scorer.count_order({blow_on(11, "Rifle", 20)});
  scorer.count_order({blow_on(11, rules::melee_weapon, 50, true), blow_on(13, rules::melee_weapon, 0)});

  wire::Result result;
  result.set_winner(0);
  result.add_sides()->set_strength_at_start(900);
  result.add_sides()->set_strength_at_start(400);
  result.mutable_sides(1)->set_strength_lost(110);
  rules::Progress end;
  end.turn = 5;
  end.result = &result;

  const Tally tally = scorer.finish(end, true);
  EXPECT_EQ(tally.orders, 3);
  EXPECT_EQ(tally.melees, 1);
  EXPECT_THAT(tally.wins_of_bot, ::testing::ElementsAre(0, 1));
  EXPECT_THAT(tally.fallen, ::testing::ElementsAre(std::pair(Square{3, 7}, std::array<Count, 2>{0, 1})));

  const wire::LabReport report = report_of(study_of("khril", 1), tally);
  EXPECT_EQ(report.sides(0).wins().games(), 1);
  EXPECT_DOUBLE_EQ(report.sides(1).percent_lost(), 27.5);
  EXPECT_EQ(report.turns(), 5);
  EXPECT_EQ(report.hits_for_a_kill(), 3);
  EXPECT_EQ(report.weapons(0).ShortDebugString(), R"(name: "Rifle" attacks: 4 hits: 3 damage: 60)");
  EXPECT_EQ(report.weapons(1).ShortDebugString(), R"(name: "Melee" attacks: 2 hits: 1 damage: 50 kills: 1)");
}

}  // namespace
}  // namespace sandtable::lab

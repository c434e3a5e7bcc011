#include "rules/burst_fire/arrange.hpp"

namespace sandtable::tests {
namespace {

TEST(WorkedExample, NoBurstAtAManInCoverIsTenPerCentCostsOneLpAndCannotRunEmpty) {
  Firefight game = quinn_and_joven(jovens_wall);
  EXPECT_EQ(game.ask("fire", "Quinn", {"Joven", "0"}).preview().chance(), 10);

  game.will_roll({10, 49}).order("fire", "Quinn", {"Joven", "0"});
  EXPECT_EQ(game.sheet("Joven").lost(), 1);
  EXPECT_EQ(game.last_step().rolls.size(), 2) << "to hit, and the reaction";
  EXPECT_FALSE(game.sheet("Quinn").is_empty());
}

TEST(WorkedExample, ABurstOfSeventyFromAManWhoStaysIsEightyPerCent) {
  EXPECT_THAT(terms_of(quinn_and_joven(jovens_wall).ask("fire", "Quinn", {"Joven", "70"}).preview()),
              ElementsAre("Basic chance 20", "Burst +70", "Target in cover -10"));
  EXPECT_EQ(book_odds("burst-fire", {{"burst", "70"}, {"cover", "true"}}).chance, 80);
}

TEST(WorkedExample, QuinnMovesAndFiresAtJoven) {
  Firefight game = quinn_and_joven(jovens_wall);
  game.order("move", "Quinn", {At{24, 10}}).will_roll({50, 43, 70}).order("fire", "Quinn", {"Joven", "70"});

  EXPECT_THAT(game.log(),
              ElementsAre("Quinn hits Joven (Needed 50, rolled 50)", "Joven loses 8 LP (8 of 20 LP crossed off)",
                          "Joven loses his nerve, and is down (Needed 42, rolled 43)",
                          "Joven falls back 10 in (Now in the open)",
                          "Quinn's weapon runs empty (Empty on 70 or less, rolled 70)"));
}

TEST(Shot, EveryRollHitsAndEmptiesAsOftenAsThePreviewSays) {
  for (const int burst : {0, 50, 60, 70}) {
    const std::vector<TestAnswer> shot{"Joven", std::to_string(burst)};
    Firefight game = quinn_and_joven(jovens_wall);
    const state::BurstFire before = game.game();
    const int chance = game.ask("fire", "Quinn", shot).preview().chance();

    int hits = 0;
    int empties = 0;
    for (int roll = 1; roll <= 100; ++roll) {
      game.game() = before;
      game.then_always_roll(roll).order("fire", "Quinn", shot);
      hits += game.sheet("Joven").lost() > 0 ? 1 : 0;
      empties += game.sheet("Quinn").is_empty() ? 1 : 0;
    }
    EXPECT_EQ(hits, chance);
    EXPECT_EQ(empties, burst);
  }
}

TEST(Shot, EveryReactionRollFallsBackAsOftenAsThePreviewSays) {
  Firefight game = quinn_and_joven();
  game.sheet("Joven").set_lost(3);
  const state::BurstFire before = game.game();
  const wire::Preview preview = game.ask("fire", "Quinn", {"Joven", "60"}).preview();

  int falls = 0;
  for (int roll = 1; roll <= 100; ++roll) {
    game.game() = before;
    game.will_roll({1, roll}).order("fire", "Quinn", {"Joven", "60"});
    falls += game.man("Joven").pose() == state::POSE_DOWN ? 1 : 0;
  }

  EXPECT_EQ(falls, 60);
  EXPECT_THAT(outcomes_of(preview), ElementsAre("Miss 2000", "−7 LP 3200", "−7 LP, falls back 4800"));
}

TEST(Shot, OnlyTheFourBurstsCanBeChosen) {
  const Firefight game = quinn_and_joven();
  EXPECT_THAT(game.ask("fire", "Quinn", {"Joven", "40"}).refusal(), HasSubstr("is not a choice here"));
  EXPECT_EQ(game.ask("fire", "Quinn", {"Joven"}).preview().chance(), 70) << "the shortest is the default";

  const Firefight two_alike = quinn_and_joven({}, {{"burst.medium", "50"}});
  EXPECT_EQ(two_alike.ask("fire", "Quinn", {"Joven"}).blanks(1).options_size(), 3);
}

TEST(Shot, AManWhoFiresFirstAndStaysCannotMoveButMayFireAgain) {
  Firefight game = quinn_and_joven();
  game.order("fire", "Quinn", {"Joven", "50", "stay"});

  EXPECT_THAT(game.verbs_of("Quinn"), ElementsAre("fire"));
  EXPECT_EQ(game.ask("move", "Quinn", {At{21, 10}}).refusal(),
            "Quinn fired as a man who stays where he is, so he cannot move now.");
  EXPECT_EQ(game.ask("fire", "Quinn", {"Joven", "50"}).preview().chance(), 70);
}

TEST(Shot, AManWhoFiresFirstAndWillMovePaysThirtyOnEveryShot) {
  Firefight game = quinn_and_joven();
  game.order("fire", "Quinn", {"Joven", "50", "move"});

  EXPECT_THAT(game.log(), Contains("Quinn misses Joven (Needed 40, rolled 100)"));
  EXPECT_THAT(game.verbs_of("Quinn"), Contains("move"));
  EXPECT_EQ(game.ask("fire", "Quinn", {"Joven", "50"}).preview().chance(), 40);
}

TEST(Shot, RangeWeaponAndPoseCountOnlyUnderHouseRules) {
  const auto terms_under = [](const Rules& house_rules) {
    Firefight game = quinn_and_joven({}, house_rules);
    game.man("Quinn").set_pose(state::POSE_PRONE);
    game.man("Joven").set_pose(state::POSE_KNEELING);
    return terms_of(game.ask("fire", "Quinn", {"Joven", "0"}).preview());
  };

  EXPECT_THAT(terms_under({}), ElementsAre("Basic chance 20"));
  EXPECT_THAT(
      terms_under(
          {{"shot.each-band", "-4"}, {"shot.rifle", "5"}, {"shot.firer-prone", "6"}, {"shot.target-kneeling", "-7"}}),
      ElementsAre("Basic chance 20", "Range 20 in -8", "Rifle +5", "Firing prone +6", "Target kneeling -7"));
}

TEST(Hit, AManWithAllHisLpCrossedOffIsOutAndDoesNotTest) {
  Firefight game = quinn_and_joven();
  game.sheet("Joven").set_lost(16);
  EXPECT_THAT(outcomes_of(game.ask("fire", "Quinn", {"Joven"}).preview()), ElementsAre("Miss 3000", "Out 7000"));

  game.will_roll({1}).order("fire", "Quinn", {"Joven"});
  EXPECT_TRUE(game.man("Joven").gone());
  EXPECT_EQ(game.sheet("Joven").lost(), 20);
  EXPECT_EQ(game.last_step().rolls.size(), 2) << "to hit, and for the weapon";
}

TEST(Hit, AManWhoIsDownTakesTheLpAndDoesNotTest) {
  Firefight game = quinn_and_joven();
  game.man("Joven").set_pose(state::POSE_DOWN);
  EXPECT_THAT(outcomes_of(game.ask("fire", "Quinn", {"Joven"}).preview()), ElementsAre("Miss 3000", "−6 LP 7000"));

  game.will_roll({1}).order("fire", "Quinn", {"Joven"});
  EXPECT_EQ(game.sheet("Joven").lost(), 6);
  EXPECT_EQ(game.where("Joven"), (At{40, 10}).point());
}

Point where_joven_falls(Firefight game) {
  game.will_roll({1}).order("fire", "Quinn", {"Joven"});
  EXPECT_EQ(game.man("Joven").pose(), state::POSE_DOWN);
  return game.where("Joven");
}

TEST(FallingBack, IsTenStraightAwayFromTheFirer) {
  EXPECT_EQ(where_joven_falls(Firefight({{"Quinn", {10, 10}}}, {{"Joven", {13, 14}}})), (At{19, 22}).point());
}

TEST(FallingBack, PaysNothingForWhatCanBeCrossed) {
  const std::string going =
      terrain_toml("hedge", "[43, 5], [43, 15]") + terrain_toml("woods", "[44, 5], [55, 5], [55, 15], [44, 15]");
  EXPECT_EQ(where_joven_falls(quinn_and_joven(going)), (At{50, 10}).point());
}

TEST(FallingBack, StopsAtWhatCannotBeCrossed) {
  EXPECT_EQ(where_joven_falls(quinn_and_joven(terrain_toml("high-wall", "[44, 9], [44, 11]"))), (At{43.9, 10}).point());
  EXPECT_EQ(where_joven_falls(quinn_and_joven(terrain_toml("water", "[44, 9], [46, 9], [46, 11], [44, 11]"))),
            (At{43.9, 10}).point());
  EXPECT_EQ(where_joven_falls(Firefight({{"Quinn", {20, 10}}, {"Doyle", {45, 10}}}, {{"Joven", {40, 10}}})),
            (At{44, 10}).point());
}

TEST(FallingBack, StopsAtTheEdgeOfTheTableOrRoof) {
  EXPECT_EQ(where_joven_falls(Firefight({{"Quinn", {20, 10}}}, {{"Joven", {68, 10}}})), (At{72, 10}).point());

  const std::string house = terrain_toml("building", "[39, 5], [45, 5], [45, 15], [39, 15]", "flat_roof = true");
  EXPECT_EQ(
      where_joven_falls(Firefight({{"Quinn", {20, 10}}}, {{.name = "Joven", .at = {40, 10}, .on_roof = true}}, house)),
      (At{44.9, 10}).point());
}

TEST(FallingBack, StopsShortOfAFriendWhoStandsAtTheEnd) {
  EXPECT_EQ(where_joven_falls(Firefight({{"Quinn", {20, 10}}}, {{"Joven", {40, 10}}, {"Worne", {50, 10}}})),
            (At{49, 10}).point());
}

TEST(TableOdds, GiveTheChanceAndTheLpExpected) {
  const rules::Odds odds = book_odds("burst-fire", {{"burst", "70"}, {"cover", "true"}, {"moved", "true"}});
  EXPECT_EQ(odds.chance, 50);
  EXPECT_DOUBLE_EQ(odds.expected_loss, 4);

  EXPECT_EQ(book_odds("burst-fire", {}).chance, 20);
  EXPECT_THAT(refusal_of([] { book_odds("burst-fire", {{"burst", "55"}}); }), HasSubstr("0, 50, 60 or 70"));
}

}  // namespace
}  // namespace sandtable::tests

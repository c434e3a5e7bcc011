#include <map>

#include "rules/fire_teams/arrange.hpp"

namespace sandtable::tests {
namespace {

Skirmish duel(double range = 30, std::string_view terrain = {}) {
  return Skirmish({{"Fleet", {10, 10}}, {"Mohl", {10, 40}}}, {{"Adams", {10 + range, 10}}, {"Kemp", {70, 46}}},
                  terrain);
}

int chance_at_adams(const Skirmish& game, int rounds = 1) {
  return game.ask("fire", "Fleet", {"Adams", rounds}).preview().chance();
}

TEST(Shot, RangeIsRoundedDownToTens) {
  EXPECT_EQ(chance_at_adams(duel(9.99)), 83);
  EXPECT_EQ(chance_at_adams(duel(10)), 73);
  EXPECT_EQ(chance_at_adams(duel(29.99)), 63);
}

TEST(Shot, KneelingCountsFiveEachWay) {
  Skirmish game = duel();
  game.man("Fleet").set_pose(state::POSE_KNEELING);
  EXPECT_EQ(chance_at_adams(game), 58);

  game.man("Adams").set_pose(state::POSE_KNEELING);
  EXPECT_EQ(chance_at_adams(game), 53);
}

TEST(Shot, MovingOrChangingPoseFirstCostsTen) {
  Skirmish moved = duel();
  moved.order("move", "Fleet", {At{9, 10}});
  EXPECT_EQ(chance_at_adams(moved), 43);

  Skirmish lay_down = duel();
  lay_down.order("prone", "Fleet");
  EXPECT_EQ(chance_at_adams(lay_down), 53);
}

TEST(Shot, OnlyAManWhoKneelsOrLiesRestsHisWeaponOnAWall) {
  Skirmish game = duel(30, terrain_toml("low-wall", "[10.8, 5], [10.8, 15]"));
  EXPECT_EQ(chance_at_adams(game), 53);

  game.man("Fleet").set_pose(state::POSE_KNEELING);
  EXPECT_EQ(chance_at_adams(game), 63);

  game.man("Fleet").set_pose(state::POSE_PRONE);
  EXPECT_EQ(game.ask("fire", "Fleet", {"Adams"}).refusal(), "Fleet cannot see Adams.");
}

TEST(Shot, EachTargetWearsHisChanceOrTheReasonAgainstHim) {
  const Skirmish game = duel(30, terrain_toml("high-wall", "[60, 30], [60, 48]"));
  const wire::Blank targets = game.ask("fire", "Fleet").blanks(0);

  ASSERT_EQ(targets.options_size(), 2);
  EXPECT_EQ(targets.options(0).badge(), "53%");
  EXPECT_EQ(targets.options(1).refusal(), "Fleet cannot see Kemp.");
}

TEST(Shot, AManWhoIsDownIsATargetOnlyWithoutCover) {
  Skirmish in_the_open = duel();
  in_the_open.man("Adams").set_pose(state::POSE_DOWN);
  EXPECT_EQ(chance_at_adams(in_the_open), 43);

  Skirmish in_cover = duel(30, terrain_toml("rough", "[38, 8], [42, 8], [42, 12], [38, 12]"));
  in_cover.man("Adams").set_pose(state::POSE_DOWN);
  EXPECT_EQ(in_cover.ask("fire", "Fleet", {"Adams"}).refusal(), "Adams is down behind cover.");
}

TEST(Shot, AManAttacksOnceInAnActivation) {
  Skirmish game = duel();
  game.order("fire", "Fleet", {"Adams"});

  EXPECT_EQ(game.ask("fire", "Fleet", {"Adams"}).refusal(), "Fleet has already attacked in this activation.");
  EXPECT_EQ(game.ask("grenade", "Fleet").refusal(), "Fleet has already attacked in this activation.");
  EXPECT_THAT(game.verbs_of("Fleet"), Contains("move"));
  EXPECT_THAT(game.verbs_of("Fleet"), Not(Contains("fire")));
}

TEST(Shot, ASumOver100CannotMiss) {
  Skirmish game = duel(5);
  EXPECT_EQ(chance_at_adams(game, 10), 100);

  game.will_roll({100}).order("fire", "Fleet", {"Adams", 10});
  EXPECT_THAT(game.log(), Contains("Fleet hits Adams (Needed 110, rolled 100)"));
}

TEST(Shot, AllHundredRollsHitAsOftenAsThePreviewSays) {
  Skirmish game = duel();
  const state::FireTeams before = game.game();
  const int chance = chance_at_adams(game, 3);

  int hits = 0;
  for (int roll = 1; roll <= 100; ++roll) {
    game.game() = before;
    game.will_roll({roll}).order("fire", "Fleet", {"Adams", 3});
    hits += game.sheet("Adams").combat_efficiency() < 100 ? 1 : 0;
  }
  EXPECT_EQ(hits, chance);
  EXPECT_EQ(hits, 59);
}

TEST(Injury, AllHundredRollsWoundAsThePreviewSays) {
  Skirmish game = duel(5);
  game.sheet("Adams").set_combat_efficiency(30);
  const state::FireTeams before = game.game();

  std::map<int, int> rolls_by_ce_left;
  for (int roll = 1; roll <= 100; ++roll) {
    game.game() = before;
    game.will_roll({1, roll}).order("fire", "Fleet", {"Adams", 10});
    ++rolls_by_ce_left[game.sheet("Adams").combat_efficiency()];
  }

  game.game() = before;
  EXPECT_THAT(rolls_by_ce_left, ElementsAre(std::pair(0, 40), std::pair(10, 30), std::pair(20, 30)));
  EXPECT_THAT(outcomes_of(game.ask("fire", "Fleet", {"Adams", 10}).preview()),
              ElementsAre("−10 CE 3000", "−20 CE 3000", "Kill 4000"));
}

TEST(Injury, TheBandsEndAt32And66AndDoublesKill) {
  for (const auto& [roll, left] : {std::pair(32, 70), {33, 0}, {34, 80}, {65, 80}, {66, 0}, {67, 90}, {100, 0}}) {
    Skirmish game = duel();
    game.will_roll({1, roll}).order("fire", "Fleet", {"Adams"});
    EXPECT_EQ(game.sheet("Adams").combat_efficiency(), left) << roll;
    EXPECT_EQ(game.man("Adams").gone(), left == 0) << roll;
  }
}

TEST(Reaction, AManWhoFailsIsDownAndTestsNoMore) {
  Skirmish game = duel();
  game.will_roll({1, 90, 71}).order("fire", "Fleet", {"Adams"});
  EXPECT_THAT(game.log(), Contains("Adams falls on his back (Needed 70, rolled 71)"));
  EXPECT_EQ(game.piece("Adams").figure(), "soldier-on-back-rifle");

  game.will_roll({1, 90}).order("fire", "Mohl", {"Adams"});
  EXPECT_EQ(game.last_step().rolls.size(), 2);
}

TEST(Recovery, TakesBothActionsAndLeavesHimProneOn70OrLess) {
  for (const auto& [roll, pose] : {std::pair(70, state::POSE_PRONE), {71, state::POSE_DOWN}}) {
    Skirmish game = duel();
    game.man("Fleet").set_pose(state::POSE_DOWN);
    EXPECT_THAT(game.verbs_of("Fleet"), ElementsAre("recover"));
    EXPECT_EQ(game.ask("move", "Fleet").refusal(), "Fleet is down, and can only try to recover.");

    game.will_roll({roll}).order("recover", "Fleet");
    EXPECT_EQ(game.man("Fleet").pose(), pose);
    EXPECT_THAT(game.verbs_of("Fleet"), IsEmpty());
  }
}

TEST(Clips, AShotUsesOnlyLoadedRounds) {
  Skirmish game = duel();
  EXPECT_EQ(game.ask("fire", "Fleet", {"Adams", 11}).refusal(), "Rounds must be from 1 to 10, not 11.");

  game.order("fire", "Fleet", {"Adams", 10}).order("done", "Blue");
  EXPECT_EQ(game.ask("fire", "Fleet").refusal(), "Fleet's clip is empty.");
}

TEST(Clips, LoadingTheSpareLosesWhatWasLeftInTheOld) {
  Skirmish game = duel();
  EXPECT_EQ(game.ask("reload", "Fleet").refusal(), "Fleet's clip is full.");

  game.order("fire", "Fleet", {"Adams", 4});
  EXPECT_THAT(game.ask("reload", "Fleet").preview().warnings(), ElementsAre(HasSubstr("6 rounds")));

  game.order("reload", "Fleet").order("done", "Blue");
  EXPECT_EQ(game.sheet("Fleet").rounds(), 10);
  EXPECT_EQ(game.ask("reload", "Fleet").refusal(), "Fleet has no clip left.");
}

TEST(Presets, RevisedAndSeventiesChangeWhatTheAuthorDid) {
  const std::vector<TestPiece> blue{{"Fleet", {10, 10}}, {"Dunn", {10, 12}, "smg"}, {"Mohl", {10, 14}, "lmg"}};
  const std::vector<TestPiece> red{{"Adams", {15, 12}}};

  Skirmish revised(blue, red, "", {}, "revised");
  EXPECT_EQ(revised.ask("fire", "Fleet", {"Adams"}).preview().chance(), 63);
  EXPECT_EQ(revised.ask("fire", "Dunn", {"Adams"}).preview().chance(), 43);
  EXPECT_EQ(revised.ask("fire", "Mohl", {"Adams"}).preview().chance(), 83);
  EXPECT_EQ(revised.sheet("Fleet").grenades(), 2);
  EXPECT_EQ(revised.ask("grenade", "Fleet").blanks(0).radius(), 10 * inch);

  EXPECT_EQ(Skirmish(blue, red, "", {}, "seventies").sheet("Fleet").spare_clips(), 2);
}

}  // namespace
}  // namespace sandtable::tests

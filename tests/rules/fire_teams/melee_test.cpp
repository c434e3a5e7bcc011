#include "rules/fire_teams/arrange.hpp"

namespace sandtable::tests {
namespace {

Skirmish face_to_face(double apart = 1, std::string_view terrain = {}) {
  return Skirmish({{"Fleet", {10, 10}}, {"Mohl", {2, 40}}}, {{"Adams", {10 + apart, 10}}, {"Kemp", {70, 46}}}, terrain);
}

TEST(Melee, EachAddsHisCeAndTheLowerTotalIsInjuredAndReacts) {
  Skirmish game = face_to_face();
  game.sheet("Adams").set_combat_efficiency(70);
  game.will_roll({21, 50, 90, 40}).order("melee", "Fleet", {"Adams"});

  EXPECT_THAT(
      game.log(),
      ElementsAre("Fleet fights with 121 (Rolled 21, plus CE 100)", "Adams fights with 120 (Rolled 50, plus CE 70)",
                  "Adams loses 10 CE (Injury roll 90: CE 70 to 60)", "Adams keeps his nerve (Needed 40, rolled 40)"));
}

TEST(Melee, ATieDoesNothing) {
  Skirmish game = face_to_face();
  game.will_roll({40, 40}).order("melee", "Fleet", {"Adams"});

  EXPECT_EQ(game.last_step().rolls.size(), 2);
  EXPECT_THAT(game.verbs_of("Fleet"), Not(Contains("melee")));
}

TEST(Melee, AnAttackerWhoIsKnockedDownLosesHisOtherAction) {
  Skirmish game = face_to_face();
  game.will_roll({1, 2, 90, 100}).order("melee", "Fleet", {"Adams"});

  EXPECT_EQ(game.man("Fleet").pose(), state::POSE_DOWN);
  EXPECT_THAT(game.verbs_of("Fleet"), IsEmpty());
}

TEST(Melee, ThePreviewIsExactAndAManWhoIsDownAddsNothing) {
  Skirmish game = face_to_face();
  EXPECT_THAT(outcomes_of(game.ask("melee", "Fleet", {"Adams"}).preview()),
              ElementsAre("Loses 4950", "Tie 100", "Wins 4950"));

  game.man("Adams").set_pose(state::POSE_DOWN);
  EXPECT_THAT(outcomes_of(game.ask("melee", "Fleet", {"Adams"}).preview()), ElementsAre("Wins 10000"));
}

TEST(Melee, AManOneMoveAwayChargesWithHisOtherAction) {
  Skirmish game = face_to_face(6);
  game.will_roll({40, 40}).order("melee", "Fleet", {"Adams"});

  EXPECT_TRUE(within(game.where("Fleet"), game.where("Adams"), 105));
  EXPECT_EQ(game.sheet("Fleet").actions(), 0);
  EXPECT_EQ(face_to_face(6.2).ask("melee", "Fleet", {"Adams"}).refusal(),
            "Fleet cannot reach Adams with an action to spare.");
}

TEST(Melee, IsNotFoughtThroughAHighWall) {
  const Skirmish game = face_to_face(1, terrain_toml("high-wall", "[10.5, 0], [10.5, 30]"));
  EXPECT_TRUE(game.ask("melee", "Fleet", {"Adams"}).has_refusal());
}

}  // namespace
}  // namespace sandtable::tests

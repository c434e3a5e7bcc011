#include "rules/fire_teams/arrange.hpp"

namespace sandtable::tests {
namespace {

Skirmish team_in_line(std::string_view terrain = {}) {
  return Skirmish({{"Fleet", {20, 10}}, {"Mohl", {20, 13}}, {"Dunn", {20, 16}}}, {{"Adams", {70, 46}}}, terrain);
}

TEST(Moving, AMoveIs5StandingOr3KneelingOr2Prone) {
  for (const auto& [pose, inches] :
       {std::pair(state::POSE_STANDING, 5.0), {state::POSE_KNEELING, 3.0}, {state::POSE_PRONE, 2.0}}) {
    Skirmish game = team_in_line();
    game.man("Fleet").set_pose(pose);
    game.order("move", "Fleet", {At{20 + inches, 10}});

    EXPECT_EQ(game.sheet("Fleet").actions(), 1);
    EXPECT_EQ(game.ask("move", "Fleet", {At{20.01 + 2 * inches, 10}}).refusal(),
              fmt::format("That is beyond Fleet's reach of {} in.", inches));
  }
}

TEST(Moving, TwoMovesMayBePooledToCrossAWall) {
  Skirmish game = team_in_line(terrain_toml("low-wall", "[24, 0], [24, 48]"));
  EXPECT_THAT(game.ask("move", "Fleet", {At{28.1, 10}}).refusal(), HasSubstr("with what lies in the way"));

  game.order("move", "Fleet", {At{28, 10}});
  EXPECT_EQ(game.sheet("Fleet").actions(), 0);
}

TEST(Moving, NoMoreThanTwoMovesArePooled) {
  Skirmish game({{"Fleet", {20, 10}}}, {{"Adams", {70, 46}}}, "", {{"man.actions", "4"}});
  EXPECT_EQ(game.ask("move", "Fleet", {At{31, 10}}).refusal(), "That is beyond Fleet's reach of 10 in.");

  game.order("move", "Fleet", {At{30, 10}});
  EXPECT_EQ(game.sheet("Fleet").actions(), 2);
}

TEST(Moving, AManTouchingAWallCanAlwaysCrossItWithHisWholeActivation) {
  Skirmish game({{"Fleet", {20, 10}}}, {{"Adams", {70, 46}}}, terrain_toml("low-wall", "[20.4, 0], [20.4, 48]"),
                {{"terrain.low-wall-cost", "12"}});
  game.order("move", "Fleet", {At{21, 10}});
  EXPECT_EQ(game.sheet("Fleet").actions(), 0);

  game.order("done", "Blue").order("kneel", "Fleet");
  EXPECT_TRUE(game.ask("move", "Fleet", {At{20, 10}}).has_refusal());
}

TEST(Moving, NobodyStopsOnAFriendAndAPointOnAnEnemyMeansContact) {
  Skirmish game({{"Fleet", {20, 10}}, {"Mohl", {20, 13}}}, {{"Adams", {24, 10}}});
  EXPECT_TRUE(game.ask("move", "Fleet", {At{20, 12.5}}).has_refusal());

  game.order("move", "Fleet", {At{24.2, 10}});
  EXPECT_NEAR(game.where("Fleet").x, 23 * inch, 5);
  EXPECT_EQ(game.ask("melee", "Fleet", {"Adams"}).preview().title(), "Fleet fights Adams");
}

TEST(Moving, ClimbingTakesAnActionAndFindsRoomOnTheRoof) {
  Skirmish game({{"Fleet", {45, 16}}, {"Mohl", {45, 16}, "lmg", 1, true}, {"Dunn", {20, 16}}}, {{"Adams", {70, 46}}},
                manor);
  EXPECT_EQ(game.ask("climb", "Dunn").refusal(), "Dunn is not in a building with a flat roof.");

  game.order("climb", "Fleet");
  EXPECT_THAT(game.piece("Fleet").roles(), Contains("on-roof"));
  EXPECT_EQ(game.sheet("Fleet").actions(), 1);
  EXPECT_TRUE(game.sheet("Fleet").has_moved());
}

TEST(TeamOrders, TheTeamKeepsItsFormation) {
  Skirmish game = team_in_line();
  game.order("advance", "Mohl", {At{24, 13}});

  EXPECT_EQ(game.where("Fleet"), (At{24, 10}.point()));
  EXPECT_EQ(game.where("Dunn"), (At{24, 16}.point()));
  EXPECT_EQ(game.sheet("Dunn").actions(), 1);
}

TEST(TeamOrders, ASlowManGoesAsFarAsHeCanAndOneWhoIsDownStays) {
  Skirmish game = team_in_line();
  game.man("Fleet").set_pose(state::POSE_PRONE);
  game.man("Dunn").set_pose(state::POSE_DOWN);
  game.order("advance", "Mohl", {At{24, 13}});

  EXPECT_NEAR(game.where("Fleet").x, 22 * inch, 50);
  EXPECT_EQ(game.sheet("Fleet").actions(), 1);
  EXPECT_EQ(game.where("Dunn"), (At{20, 16}.point()));
}

TEST(TeamOrders, OnlyThoseNotYetInAPoseSpendAnActionOnIt) {
  Skirmish game = team_in_line();
  game.man("Dunn").set_pose(state::POSE_PRONE);
  game.order("team-pose", "Fleet", {"prone"});

  EXPECT_THAT(game.log(), ElementsAre("Fleet goes prone", "Mohl goes prone"));
  EXPECT_EQ(game.sheet("Dunn").actions(), 2);
  EXPECT_EQ(game.ask("team-pose", "Fleet", {"prone"}).refusal(), "They are already prone.");
}

TEST(SettingUp, APieceIsPlacedInItsZoneUntilItsSideIsReady) {
  TestGame game(free_table("fire-teams", {{"Fleet", {5, 5}}}, {{"Adams", {65, 5}}}));
  EXPECT_THAT(game.view().waiting_for(), ElementsAre(0, 1));
  EXPECT_EQ(game.ask("place", "Fleet", {At{12.01, 30}}).refusal(), "That is outside your set-up zone.");
  EXPECT_THAT(game.ask("move", "Fleet", {At{6, 5}}).refusal(), HasSubstr("The battle has not begun"));

  game.order("place", "Fleet", {At{12, 30}}).order("ready", "Blue");
  EXPECT_EQ(from_wire(game.piece("Fleet").at()), (At{12, 30}.point()));
  EXPECT_EQ(game.ask("place", "Fleet", {At{5, 5}}).refusal(), "It is not your go: Red is still setting up.");
  EXPECT_THAT(game.view().waiting_for(), ElementsAre(1));
}

TEST(SettingUp, ARollDecidesWhoStartsUnlessTheScenarioSays) {
  state::Scenario scenario = free_table("fire-teams", {{"Fleet", {5, 5}}}, {{"Adams", {65, 5}}});
  scenario.clear_first_side();

  for (const auto& [roll, side] : {std::pair(50, 0), {51, 1}}) {
    TestGame game(scenario);
    game.then_always_roll(100).will_roll({roll}).order("ready", "Blue").order("ready", "Red");
    EXPECT_THAT(game.view().waiting_for(), ElementsAre(side));
  }
}

}  // namespace
}  // namespace sandtable::tests

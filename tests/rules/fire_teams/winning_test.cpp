#include "rules/fire_teams/arrange.hpp"

namespace sandtable::tests {
namespace {

const std::string objectives = manor + R"(
  [[objective]]
  name = "Manor"
  victory_points = 4
  points = [[40, 10], [52, 10], [52, 22], [40, 22]]

  [[objective]]
  name = "Green"
  victory_points = 2
  points = [[0, 0], [8, 0], [8, 8], [0, 8]]
)";

wire::Result result_after_one_turn(Skirmish& game) {
  for (const char* side : {"Blue", "Blue", "Red", "Red", "Red", "Blue"}) {
    game.order("done", side);
  }
  return game.view().result();
}

TEST(Winning, MorePointsWinAtTheLimitAndARoofCounts) {
  Skirmish game({{"Fleet", {4, 4}}}, {{"Adams", {45, 16}, "rifle", 1, true}}, objectives, {{"game.turns", "1"}});
  const wire::Result result = result_after_one_turn(game);

  EXPECT_EQ(result.headline(), "Red wins");
  EXPECT_EQ(result.reason(), "After 1 turn: 4 points to 2.");
  EXPECT_EQ(game.ask("move", "Fleet").refusal(), "The game is over.");
}

TEST(Winning, AnObjectiveIsHeldAloneAndMenWhoAreDownDoNotCount) {
  Skirmish game({{"Fleet", {42, 16}}}, {{"Adams", {45, 16}, "rifle", 1, true}}, objectives);
  EXPECT_EQ(game.view().score().text(), "0 : 0");

  game.man("Adams").set_pose(state::POSE_DOWN);
  EXPECT_EQ(game.view().score().text(), "4 : 0");
}

TEST(Winning, EqualPointsGoToTheSmallerShareLost) {
  for (const auto& [red_ce, headline] : {std::pair(81, "Red wins"), {80, "A draw"}, {79, "Blue wins"}}) {
    Skirmish game({{"Fleet", {20, 30}}}, {{"Adams", {60, 30}}, {"Kemp", {60, 34}}}, "", {{"game.turns", "1"}});
    game.sheet("Fleet").set_combat_efficiency(90);
    game.sheet("Adams").set_combat_efficiency(red_ce);
    EXPECT_EQ(result_after_one_turn(game).headline(), headline);
  }
}

TEST(Winning, ASideWithNoPieceLeftLosesAtOnce) {
  Skirmish game({{"Fleet", {20, 30}}}, {{"Adams", {30, 30}}});
  game.will_roll({1, 11}).order("fire", "Fleet", {"Adams"});

  EXPECT_THAT(game.log(), Contains("Blue wins (Red has no piece left.)"));
}

TEST(Winning, ItIsADrawIfBothAreGone) {
  Skirmish game({{"Fleet", {20, 30}}}, {{"Adams", {22, 30}}});
  game.will_roll({50, 50, 11, 22}).order("grenade", "Fleet", {At{21, 30}});

  EXPECT_THAT(game.log(), Contains("A draw (Neither side has a piece left.)"));
}

TEST(Winning, AnOfferToScoreLapsesWhenTheOtherSidePlaysOn) {
  Skirmish game({{"Fleet", {4, 4}}}, {{"Adams", {60, 30}}}, objectives);
  game.order("score-now", "Red");
  EXPECT_EQ(game.view().notice(), "Red offers to score the game now.");
  EXPECT_TRUE(game.ask("score-now", "Red").has_refusal());

  game.order("kneel", "Fleet").order("score-now", "Blue");
  EXPECT_FALSE(game.view().has_result());

  game.order("score-now", "Red");
  EXPECT_THAT(game.log(), ElementsAre("Blue wins (Scored by agreement: 2 points to 0.)"));
}

}  // namespace
}  // namespace sandtable::tests

#include "rules/snap_shot/arrange.hpp"
#include "scenarios/library.hpp"

namespace sandtable::tests {
namespace {

// Passes every card of the turn, and counts each man's.
std::map<std::string, int> cards_in_the_turn(Encounter& game) {
  std::map<std::string, int> cards;
  const std::uint32_t turn = game.game().field().turn();

  while (game.game().field().turn() == turn) {
    const wire::Piece drawn = game.view().pieces(static_cast<int>(game.game().deck().in_play()) - 1);
    ++cards[drawn.name()];
    game.order("done", drawn.side() == 0 ? "Blue" : "Red");
  }
  return cards;
}

TEST(Cards, ATurnHasThreeForARecruitAndUpToSixForAVeteran) {
  state::Scenario scenario = ash_and_kranz();
  scenario.mutable_sides(0)->mutable_troopers(0)->set_cards(5);
  scenario.mutable_sides(1)->mutable_troopers(0)->set_cards(9);
  Encounter game(scenario);

  EXPECT_EQ(game.view().hands(0).cards(1).title(), "Veteran");
  EXPECT_EQ(game.view().sheets(0).stats(0).value(), 4) << "his cards still to come";
  EXPECT_EQ(cards_in_the_turn(game), (std::map<std::string, int>{{"Ash", 5}, {"Kranz", 6}, {"Otto", 3}}));
  EXPECT_EQ(cards_in_the_turn(game).at("Ash"), 5) << "the deck is whole again";
}

TEST(Crossroads, EachSideHasTheSameCardsAndStartsOutOfSight) {
  Encounter game(scenarios::find_shipped("crossroads"));
  EXPECT_EQ(enemies_in_sight(game), 0);

  std::map<std::string, int> cards = cards_in_the_turn(game);
  EXPECT_EQ(cards["Ash"] + cards["Burke"] + cards["Cobb"] + cards["Dyer"] + cards["Eddy"], 21);
  EXPECT_EQ(cards["Kranz"] + cards["Lang"] + cards["Moser"] + cards["Nagel"] + cards["Otto"], 21);
}

TEST(Cards, ADeadMansAreSkipped) {
  Encounter game(ash_and_kranz());
  game.will_roll({1, 1}).order("fire", "Ash", {"Kranz"});
  EXPECT_EQ(cards_in_the_turn(game), (std::map<std::string, int>{{"Ash", 2}, {"Otto", 3}}));
  EXPECT_EQ(cards_in_the_turn(game).count("Kranz"), 0);
}

TEST(Cards, OnlyTheManDrawnActs) {
  Encounter game(ash_and_kranz());
  EXPECT_EQ(game.ask("kneel", "Kranz").refusal(), "It is not your go: Blue is playing.");

  game.order("done", "Blue");
  EXPECT_THAT(game.log(), ElementsAre("Ash passes", "Red's card: Otto"));
  EXPECT_EQ(game.ask("kneel", "Kranz").refusal(), "The card is Otto's, not Kranz's.");
}

TEST(Cards, HeMovesOrFiresButNotBoth) {
  Encounter game(ash_and_kranz());
  game.order("move", "Ash", {At{12, 24}});

  EXPECT_TRUE(game.last_step().undoable);
  EXPECT_EQ(game.ask("fire", "Ash").refusal(), "Ash has used this card.");
  EXPECT_EQ(game.ask("move", "Ash").refusal(), "Ash has used this card.");
}

TEST(Cards, KillingTheLastEnemyWinsAtOnce) {
  Encounter game(free_table("snap-shot", {{"Ash", {10, 24}}}, {{"Kranz", {20, 24}}}));
  game.will_roll({1, 1}).order("fire", "Ash", {"Kranz"});

  EXPECT_EQ(game.view().result().reason(), "Red has no piece left.");
  EXPECT_EQ(game.view().result().sides(1).strength_lost(), 100);
}

TEST(Moving, IsTenFiveOrThreeByThePoseThatItStartsIn) {
  for (const auto& [pose, inches] :
       std::map<state::Pose, double>{{state::POSE_STANDING, 10}, {state::POSE_KNEELING, 5}, {state::POSE_PRONE, 3}}) {
    Encounter game(ash_and_kranz());
    game.man("Ash").set_pose(pose);
    EXPECT_TRUE(game.ask("move", "Ash", {At{10 + inches, 24}}).has_preview());
    EXPECT_THAT(game.ask("move", "Ash", {At{10.01 + inches, 24}, "stand"}).refusal(), HasSubstr("beyond"));
  }
}

TEST(Moving, EndsInAnyPoseAndFacingWhichTheGhostShows) {
  Encounter game(ash_and_kranz("machine-gun"));
  const wire::Preview preview = game.ask("move", "Ash", {At{15, 24}, "prone", 200}).preview();
  EXPECT_EQ(preview.subtitle(), "1 card · ends in the open, prone, facing south");

  const wire::Mark& ghost = preview.marks(1);
  EXPECT_EQ(ghost.figure(), "soldier-prone-lmg");
  EXPECT_EQ(ghost.facing(), 200);

  game.order("move", "Ash", {At{15, 24}, "prone", 200});
  EXPECT_EQ(game.piece("Ash").text(), "prone, in the open, facing south");
  EXPECT_EQ(game.man("Ash").facing(), 200);
}

TEST(Moving, EndsFacingTheNearestEnemyInSightOrElseTheWayHeCame) {
  Encounter in_sight(ash_and_kranz());
  in_sight.order("move", "Ash", {At{5, 24}});
  EXPECT_EQ(in_sight.man("Ash").facing(), 90);

  Encounter screened(ash_and_kranz("rifle", 30, terrain_toml("high-wall", "[20, 0], [20, 48]")));
  screened.order("move", "Ash", {At{5, 24}});
  EXPECT_EQ(screened.man("Ash").facing(), 270);
}

TEST(Moving, ThePoseAndFacingCanStillBeChosenUntilHisGoEnds) {
  Encounter game(ash_and_kranz());
  game.order("move", "Ash", {At{15, 24}}).order("kneel", "Ash").order("face", "Ash", {45});

  EXPECT_THAT(game.log(), ElementsAre("Ash turns to face north-east"));
  EXPECT_THAT(game.verbs_of("Ash"), ElementsAre("stand", "prone", "face"));
}

TEST(Moving, TurningOnTheSpotUsesTheCard) {
  Encounter game(ash_and_kranz());
  EXPECT_EQ(game.ask("face", "Ash", {90}).refusal(), "Ash already faces that way.");
  EXPECT_EQ(game.ask("face", "Ash", {360}).refusal(), "Facing must be from 0 to 359 degrees, not 360.");
  EXPECT_THAT(game.order("face", "Ash", {0}).verbs_of("Ash"), Not(Contains("fire")));
}

TEST(Moving, ClimbingUsesTheWholeCardAndCountsAsMoving) {
  Encounter game(
      ash_and_kranz("rifle", 30, terrain_toml("building", "[5, 20], [11, 20], [11, 28], [5, 28]", "flat_roof = true")));
  EXPECT_THAT(game.order("climb", "Ash").verbs_of("Ash"), IsEmpty());

  game.draw_him_again();
  EXPECT_TRUE(game.man("Ash").on_roof());
  EXPECT_TRUE(game.sheet("Ash").moved_on_last_card());
}

TEST(Clips, HeFiresNoMoreThanIsLoadedAndReloadsOnACard) {
  Encounter game(ash_and_kranz());
  game.sheet("Ash").set_rounds(2);
  EXPECT_EQ(game.ask("fire", "Ash", {"Kranz", 3}).refusal(), "Rounds must be from 1 to 2, not 3.");

  game.will_roll({100, 1}).order("fire", "Ash", {"Kranz", 2});
  EXPECT_EQ(game.ask("fire", "Ash").refusal(), "Ash's clip is empty.");

  EXPECT_THAT(game.order("reload", "Ash").verbs_of("Ash"), IsEmpty());
  EXPECT_EQ(game.sheet("Ash").rounds(), 8);
  EXPECT_EQ(game.sheet("Ash").spare_clips(), 1);
}

}  // namespace
}  // namespace sandtable::tests

#include "rules/support/invasion.hpp"

namespace sandtable::tests {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsSupersetOf;

std::vector<std::string> board_of(const Invasion& game) {
  return grid_lines(game.view().panels(1).grids(0));
}

TEST(IslandMelee, WorkedExampleOfAHand) {
  Invasion game;
  game.put("Brown 1", "D4", 4, 1).start_melee("D4");
  EXPECT_THAT(game.log(), IsSupersetOf({"Grey is dealt 11 cards", "Brown is dealt 7 cards"}));
  EXPECT_EQ(game.last_step().rolls.front().sides(), 36);
  EXPECT_EQ(game.last_step().rolls.back().sides(), 19);
}

TEST(IslandMelee, AShortDeckIsDealtInTurnFromTheSideThatMoved) {
  Invasion game(Rules{{"melee.copies", "1"}});
  EXPECT_THAT(game.start_melee("D4", "Brown").log(), IsSupersetOf({"Grey is dealt 4 cards", "Brown is dealt 5 cards"}));
}

TEST(IslandMelee, TheMoverStrikesFirstAndThenTheRolesChange) {
  Invasion game;
  game.start_melee("D4", "Brown").give_cards({1, 6, 7}, {2, 3, 6}).order("strike", "Brown", {"6"});
  EXPECT_EQ(game.prompt(), "Grey. Brown strikes with the 6. Answer with a card.");
  EXPECT_EQ(game.refusal("strike", "Grey"), "Not now: you are to answer the strike.");
  EXPECT_EQ(game.refusal("strike", "Brown"), "Wait for Grey to answer the strike.");
  EXPECT_EQ(game.ask("answer", "Grey").blanks(0).options(0).badge(), "Fails");
  EXPECT_FALSE(game.last_step().undoable);

  game.order("answer", "Grey", {"6"});
  EXPECT_THAT(game.log(), ElementsAre("Grey parries the 6 with the 6"));
  EXPECT_EQ(game.prompt(), "Grey. Strike with a card.");
}

TEST(IslandMelee, ASuccessfulStrikeDropsTheHighestToken) {
  Invasion game;
  game.start_melee("D4")
      .give_cards({7, 8, 9}, {1, 2, 3})
      .order("strike", "Grey", {"9"})
      .order("answer", "Brown", {"1"});
  EXPECT_THAT(
      game.log(),
      ElementsAre("Brown answers with the 1, and the 9 strikes home (A token drops: Brown goes from 100 to 90)"));
  EXPECT_THAT(board_of(game), ElementsAre("Grey 100|Each|Brown 90", "oooo|25|ooo", "|15|o", "|5|", "|0|"));
  EXPECT_THAT(game.view().panels(1).subtitle(), HasSubstr("Grey wins 59.1%"));
}

TEST(IslandMelee, AgainstAnEmptyHandEveryCardLeftStrikesHome) {
  Invasion game;
  game.start_melee("D4").give_cards({1, 1, 1, 2, 2, 9}, {8}).will_roll({50, 50}).order("strike", "Grey", {"1"});
  EXPECT_THAT(board_of(game), ElementsAre("Grey 100|Each|Brown 50", "oooo|25|", "|15|ooo", "|5|o", "|0|"));
  EXPECT_EQ(game.view().panels(1).subtitle(), "Grey wins, by 100 + 50 = 150 against 50 + 50 = 100.");
}

TEST(IslandMelee, WithNoCardsAtAllTheDiceDecideAndATieGoesToTheSideThatStood) {
  Invasion game(Rules{{"melee.basic-cards", "0"}, {"melee.cards-a-man", "0"}});
  EXPECT_THAT(game.start_melee("D4").log(), Contains(HasSubstr("Grey 1 loses the melee (A tie goes")));
}

TEST(IslandMelee, WorkedExampleOfTheLoser) {
  Invasion game;
  game.start_melee("D4").lose_melee("Brown");
  EXPECT_EQ(game.piece("Brown 1").text(), "at D4, 3 men, 2 casualty figures, suppressed");
  EXPECT_EQ(game.division("Brown 1").in_rally_zone(), 1);
}

TEST(IslandMelee, TheMoverOrdersSeveralMelees) {
  Invasion game;
  game.put("Grey 2", "B6", 6, 2).put("Brown 2", "B6", 3).start_melee("D4", "Brown");
  EXPECT_THAT(game.choices("fight", "Brown"), ElementsAre("D4", "B6"));

  game.order("fight", "Brown", {"B6"});
  EXPECT_THAT(game.lose_melee("Brown").log(), IsSupersetOf({"Brown 2 has no man left on the map, and is destroyed",
                                                            "Melee at D4 (Brown 1 attacks Grey 1)"}));
}

TEST(IslandMelee, EitherPlayerCanHaveHisCardsPlayedForHim) {
  Invasion game;
  game.start_melee("D4").give_cards({1, 2, 4, 9, 9}, {3, 5, 6, 7, 8}).order("auto", "Brown");
  EXPECT_EQ(game.refusal("auto", "Brown"), "Your cards are being played for you already.");

  game.order("strike", "Grey", {"4"});
  EXPECT_THAT(game.log(),
              ElementsAre("Grey strikes with the 4", "Brown parries the 4 with the 5", "Brown strikes with the 8"));
  game.order("answer", "Grey", {"1"}).order("strike", "Grey", {"9"});
  EXPECT_THAT(game.log(), Contains(HasSubstr("Brown answers with the 3")));

  game.order("auto", "Grey");
  EXPECT_TRUE(game.game().melee().has_winner());
  EXPECT_EQ(game.refusal("auto", "Grey"), "No melee is being fought.");
}

TEST(IslandRetreat, WorkedExampleOfTheSea) {
  Invasion game;
  game.start_melee("B3").lose_melee("Grey");
  EXPECT_THAT(game.log(), Contains("Grey 1 is driven into the sea, and is destroyed"));
  EXPECT_EQ(game.prompt(), "Brown. Choose a card to play.");
}

TEST(IslandRetreat, GreyGoesNearerTheSeaAndNotThroughTheEnemy) {
  Invasion game;
  game.put("Brown 2", "D3").put("Brown 3", "E4").start_melee("D4").lose_melee("Grey");
  EXPECT_THAT(game.choices("retreat", "Grey 1"), ElementsAre("B4", "D6"));
  EXPECT_EQ(game.refusal("done", "Grey"), "You must retreat.");
  EXPECT_EQ(game.order("retreat", "Grey 1", {"D6"}).log().at(0), "Grey 1 retreats to D6");
}

TEST(IslandRetreat, GreyTakesToTheSeaOnlyWhenNoRouteEndsOnLand) {
  Invasion game;
  game.put("Grey 2", "A3").start_melee("C3").lose_melee("Grey");
  EXPECT_EQ(game.area_of("Grey 1"), "C1");

  Invasion crowded;
  crowded.put("Grey 2", "A3").put("Grey 3", "C1").start_melee("C3").lose_melee("Grey");
  EXPECT_THAT(crowded.log(), Contains(HasSubstr("driven into the sea")));
}

TEST(IslandRetreat, BrownGoesFurtherFromTheFightAndOnPastAFriend) {
  Invasion game;
  game.put("Brown 2", "E7").put("Grey 2", "G6").start_melee("G7").lose_melee("Brown");
  EXPECT_THAT(game.choices("retreat", "Brown 1"), ElementsAre("D7", "E6", "F6"));
  EXPECT_THAT(game.order("retreat", "Brown 1", {"D7"}).log(), Contains(HasSubstr("destroys the HQ at G7")));
}

TEST(IslandRetreat, WithNoRouteTheDivisionIsDestroyed) {
  Invasion game;
  game.put("Grey 2", "G6").put("Grey 3", "F7").start_melee("G7").lose_melee("Brown");
  EXPECT_THAT(game.log(), Contains("Brown 1 has nowhere to retreat, and is destroyed"));
  EXPECT_EQ(game.prompt(), "Brown. Choose a card to play.");
}

}  // namespace
}  // namespace sandtable::tests

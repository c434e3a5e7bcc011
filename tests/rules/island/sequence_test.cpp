#include "rules/support/invasion.hpp"

namespace sandtable::tests {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

TEST(IslandSequence, GreyStartsWithSevenCardsAndAnEmptyMap) {
  Invasion game;
  EXPECT_THAT(game.choices("play", "Grey"),
              ElementsAre("Assault", "Push", "Advance", "Firefight", "Infiltrate", "Barrage", "Regroup"));
  EXPECT_EQ(game.refusal("play", "Brown"), "Wait for Grey to choose a card.");
  EXPECT_EQ(game.refusal("land", "Grey 1"), "Not now: you are to choose a card.");
  EXPECT_EQ(game.refusal("done", "Grey"), "You must choose a card.");
  EXPECT_EQ(game.piece("Grey 1").text(), "offshore");
  EXPECT_FALSE(game.piece("Brown 1").has_at());
}

TEST(IslandSequence, ACardGivesMovesThenEnemyFireThenOwnFireThenRallying) {
  Invasion game;
  game.put("Grey 1", "B2").put("Brown 1", "B3").then_always_roll(60);
  game.order("play", "Grey", {"Advance"});
  EXPECT_EQ(game.prompt(), "Grey. Land or move up to 3 divisions.");
  game.order("done", "Grey");
  EXPECT_EQ(game.prompt(), "Brown. Grey's card lets you fire with up to 2 divisions.");
  game.order("fire", "Brown 1", {"Grey 1"});
  EXPECT_EQ(game.prompt(), "Grey. Fire with up to 3 divisions.");
  game.order("fire", "Grey 1", {"Brown 1"});
  EXPECT_EQ(game.prompt(), "Grey. Take back 1 man from the Rally Zone.");
  game.order("done", "Grey");
  EXPECT_EQ(game.prompt(), "Brown. Choose a card to play.");
}

TEST(IslandSequence, PlayedCardsComeBackOnlyWhenTheHandIsEmpty) {
  Invasion game;
  for (int held = 7; held > 0; --held) {
    for (const char* side : {"Grey", "Brown"}) {
      const std::vector<std::string> cards = game.choices("play", side);
      ASSERT_EQ(cards.size(), held);
      game.order("play", side, {cards.front()}).order("done", side);
    }
  }
  EXPECT_EQ(game.view().stage(), "Turn 8 of 14");
  EXPECT_EQ(game.choices("play", "Grey").size(), 7);
}

TEST(IslandSequence, FourMovesWithEveryDivisionSuppressedIsNoDeadEnd) {
  Invasion game;
  for (const char* number : {"1", "2", "3", "4", "5"}) {
    game.put(std::string("Grey ") + number, std::string("B") + number, 6, 2);
  }
  game.order("play", "Grey", {"Assault"});
  EXPECT_THAT(game.log(), Contains("Grey has no division that can move"));
  EXPECT_EQ(game.prompt(), "Grey. Take back 1 casualty figure.");
}

TEST(IslandMoving, GreyLandsOnAFreeBeach) {
  Invasion game;
  game.play_card("Grey", 2).order("land", "Grey 1", {"A2"});
  EXPECT_THAT(game.log(), ElementsAre("Grey 1 lands at A2"));
  EXPECT_THAT(game.choices("land", "Grey 2"), ElementsAre("A1", "A3", "A4", "A5", "A6", "A7"));
  EXPECT_EQ(game.refusal("land", "Grey 2", {"A2"}), "Grey 1 is in A2, and an area holds one division a side.");
  EXPECT_EQ(game.refusal("land", "Grey 1"), "Grey 1 is on the map already.");
  EXPECT_EQ(game.refusal("move", "Grey 1"), "Grey 1 has moved on this card.");
  EXPECT_EQ(game.refusal("move", "Grey 2"), "Grey 2 is not on the map yet.");
}

TEST(IslandMoving, AnyDivisionInReserveMayEnterAndOneIsOfferedAheadOfThoseOnTheMap) {
  Invasion game;
  game.put("Grey 2", "C2").play_card("Grey", 2).order("land", "Grey 4", {"A2"});
  EXPECT_EQ(game.area_of("Grey 4"), "A2");

  std::vector<std::string> moves;
  for (const wire::Offer& offer : rules::offers_for(game.rules(), game.last_step().state, 0)) {
    if (offer.kind() == wire::OFFER_KIND_MOVE) {
      moves.push_back(offer.verb() + " " + std::to_string(offer.piece()));
    }
  }
  EXPECT_THAT(moves, ElementsAre("land 1", "move 2", "land 3", "land 5"));
}

TEST(IslandMoving, BrownComesOutOnlyInAStandingHq) {
  Invasion game;
  game.play_card("Grey", 1).order("land", "Grey 1", {"A1"}).order("done", "Grey");
  game.play_card("Brown", 1);
  EXPECT_THAT(game.choices("come-out", "Brown 1"), ElementsAre("A4", "C4", "D1", "G1", "G4", "G7"));
  EXPECT_EQ(game.refusal("land", "Brown 1"), "Grey lands on the beaches, and Brown comes out in its HQs.");
}

TEST(IslandMoving, AMoveIsOneAreaAndCanBeUndoneSoTheStepWaits) {
  Invasion game;
  game.put("Grey 1", "B2").put("Grey 2", "B3").play_card("Grey", 1);
  EXPECT_THAT(game.choices("move", "Grey 1"), ElementsAre("A2", "B1", "C2"));

  game.order("move", "Grey 1", {"C2"});
  EXPECT_TRUE(game.last_step().undoable);
  EXPECT_EQ(game.refusal("move", "Grey 2"), "The card allows no more moves.");
  EXPECT_FALSE(game.ask("done", "Grey").preview().confirm());
  EXPECT_FALSE(game.order("done", "Grey").last_step().undoable);
}

TEST(IslandMoving, ALongerMovePassesFriendsAndStopsAtTheEnemy) {
  Invasion game(Rules{{"division.move", "2"}});
  game.put("Grey 1", "A7").put("Grey 2", "A6").put("Brown 1", "B7").play_card("Grey", 1);
  EXPECT_THAT(game.choices("move", "Grey 1"), ElementsAre("A5", "B6", "B7"));
}

TEST(IslandRally, AManReturnsToHisOwnDivisionUpToTheCardsNumber) {
  Invasion game;
  game.put("Grey 1", "B2", 3).put("Grey 2", "B3").division("Grey 1").set_in_rally_zone(2);
  game.play_card("Grey", 0, 0, 0, 1, 1);
  EXPECT_EQ(game.refusal("rally", "Grey 2"), "Grey 2 has no man in the Rally Zone.");
  EXPECT_EQ(game.refusal("remove-figure", "Grey 1"), "Grey 1 has no casualty figure.");
  EXPECT_THAT(grid_lines(game.view().panels(0).grids(0)), ElementsAre("Grey|oo", "Brown|nobody"));

  game.order("rally", "Grey 1");
  EXPECT_EQ(game.division("Grey 1").men(), 4);
  EXPECT_TRUE(game.last_step().undoable);
  EXPECT_EQ(game.refusal("rally", "Grey 1"), "The card lets no more men rally.");
}

TEST(IslandRally, SuppressionLastsUntilAllFiguresAreRemoved) {
  Invasion game;
  game.put("Grey 1", "B2", 6, 2).play_card("Grey", 0, 0, 0, 0, 1).order("remove-figure", "Grey 1");
  EXPECT_EQ(game.refusal("remove-figure", "Grey 1"), "The card removes no more casualty figures.");

  game.play_card("Grey", 1, 0, 0, 0, 1);
  EXPECT_THAT(game.refusal("move", "Grey 1"), HasSubstr("suppressed until all"));
  game.order("done", "Grey").order("remove-figure", "Grey 1");
  EXPECT_THAT(game.play_card("Grey", 1).verbs_of("Grey 1"), ElementsAre("move"));
}

TEST(IslandWinning, AnHqFallsOnlyWhenNoBrownDivisionIsInIt) {
  Invasion game;
  game.put("Brown 1", "A4").play_card("Grey", 2).order("land", "Grey 1", {"A4"});
  EXPECT_THAT(game.game().destroyed_hqs(), IsEmpty());
  game.order("land", "Grey 2", {"A1"});
  EXPECT_THAT(game.log(), Contains("Grey 2 destroys the HQ at A1 (1 of 6 taken)"));
  EXPECT_EQ(game.view().score().text(), "1 of 6");
}

TEST(IslandWinning, GreyWinsAtOnceOnTakingEnoughHqs) {
  Invasion game(Rules{{"game.hqs-to-win", "2"}});
  game.play_card("Grey", 4).order("land", "Grey 1", {"A4"});
  EXPECT_TRUE(game.ask("land", "Grey 2", {"A1"}).preview().confirm());
  EXPECT_EQ(game.order("land", "Grey 2", {"A1"}).view().prompt(), "Grey wins. Grey has taken 2 HQs.");
}

TEST(IslandWinning, BrownWinsWhenTheLastTurnEnds) {
  Invasion game(Rules{{"game.turns", "1"}});
  game.play_card("Grey", 0).play_card("Brown", 0);
  EXPECT_EQ(game.prompt(), "Brown wins. After 1 turn: Grey has taken 0 of the 6 HQs that he needs.");
}

TEST(IslandWinning, BrownWinsWhenGreyHasNoDivisionLeft) {
  Invasion game;
  for (const char* name : {"Grey 2", "Grey 3", "Grey 4", "Grey 5"}) {
    game.division(name).set_men(0);
  }
  game.start_melee("A2").lose_melee("Grey");
  EXPECT_EQ(game.prompt(), "Brown wins. Grey has no division left.");
  EXPECT_EQ(game.view().result().sides(0).percent_lost(), 100);
}

}  // namespace
}  // namespace sandtable::tests

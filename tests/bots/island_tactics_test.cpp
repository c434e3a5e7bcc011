#include "tests/bots/island_game.hpp"

namespace sandtable::tests {
namespace {

using testing::AnyOf;
using testing::Each;
using testing::ElementsAre;
using testing::Gt;
using testing::Not;
using testing::SizeIs;
using testing::StartsWith;

TEST(IslandBot, LandsOnAnHqButNotAlwaysTheSameOne) {
  BotInvasion game;
  game.play_card("Grey", 1);
  EXPECT_THAT(game.all_scripted(all_of_grey), ElementsAre("land Grey 1 A1", "land Grey 1 A4"));
}

TEST(IslandBot, TakesTheHqThatWinsTheGame) {
  BotInvasion game(Rules{{"game.hqs-to-win", "1"}});
  game.put("Brown 1", "A1").put("Brown 2", "A4").put("Grey 1", "C5", 1).play_card("Grey", 1, 4);
  EXPECT_THAT(game.all_scripted(all_of_grey), ElementsAre("move Grey 1 C4"));
}

TEST(IslandBot, GarrisonsTheHqThatIsThreatened) {
  BotInvasion game;
  game.put("Brown 1", "A1").put("Brown 2", "A4").put("Brown 3", "C4").put("Grey 1", "G6").play_card("Brown", 1);
  EXPECT_THAT(game.all_scripted(all_of_brown), ElementsAre("come-out Brown 4 G7"));
}

TEST(IslandBot, StormsAWeakGarrisonAndNotAStrongOne) {
  const bots::Charge one_division{0, {{1}}};
  BotInvasion weak;
  weak.put("Grey 1", "D4").put("Brown 1", "C4", 2, 2).play_card("Grey", 1, 2);
  EXPECT_EQ(weak.scripted(one_division), "move Grey 1 C4");

  BotInvasion strong;
  strong.put("Grey 1", "D4", 1, 1).put("Brown 1", "C4").play_card("Grey", 1, 2);
  EXPECT_THAT(strong.all_scripted(one_division), Each(Not("move Grey 1 C4")));
}

TEST(IslandBot, FiresAtTheAttackerWhoIsAboutToTakeAnHq) {
  BotInvasion game;
  game.put("Brown 1", "C4").put("Grey 1", "C4").put("Brown 2", "E7").put("Grey 2", "B7").play_card("Grey", 0, 1);
  EXPECT_EQ(game.scripted(all_of_brown), "fire Brown 1 Grey 1");
}

TEST(IslandBot, FreesASuppressedDivisionBeforeTidyingAnother) {
  BotInvasion game;
  game.put("Grey 1", "B2", 6, 4).put("Grey 2", "B3", 6, 2).play_card("Grey", 0, 0, 0, 0, 2);
  EXPECT_EQ(game.scripted(all_of_grey), "remove-figure Grey 2");
}

TEST(IslandBot, PlaysRegroupWhenEveryDivisionIsSuppressedUnderFire) {
  BotInvasion game;
  game.put("Brown 1", "C4").put("Brown 2", "D1").put("Brown 3", "D3").put("Brown 4", "D5");
  for (const std::string number : {"1", "2", "3", "4", "5"}) {
    game.put("Grey " + number, "B" + number, 6, 2);
  }
  EXPECT_THAT(game.all_scripted(all_of_grey), ElementsAre("play Regroup"));
}

TEST(IslandBot, BringsOnItsOwnReserveAndLeavesATeammatesDivisionsAlone) {
  BotInvasion game;
  game.put("Grey 1", "C5").play_card("Grey", 3);
  EXPECT_THAT(game.scripted({0, {{4, 5}}}), StartsWith("land Grey 4"));

  game.order("land", "Grey 4", {"A1"}).order("land", "Grey 5", {"A4"});
  EXPECT_EQ(game.scripted({0, {{4, 5}}}), "done");
}

TEST(IslandBot, ParriesAsCheaplyAsItCanOrGivesUpItsLowestCard) {
  BotInvasion parried;
  parried.start_melee("D4").give_cards({5, 6}, {2, 5, 9}).order("strike", "Grey", {"5"});
  EXPECT_THAT(parried.all_scripted(all_of_brown), ElementsAre("answer 5"));

  BotInvasion struck;
  struck.start_melee("D4").give_cards({5, 9}, {2, 5, 8}).order("strike", "Grey", {"9"});
  EXPECT_THAT(struck.all_scripted(all_of_brown), ElementsAre("answer 2"));
}

TEST(IslandBot, KeepsItsLowCardsForWhenTheEnemysHandIsEmpty) {
  BotInvasion game;
  game.start_melee("D4").give_cards({1, 1, 2, 8, 9}, {4, 4});
  EXPECT_THAT(game.all_scripted(all_of_grey), Each(AnyOf("strike 8", "strike 9")));
}

TEST(IslandBot, DoesNotAlwaysStrikeWithTheSameCardOfAHand) {
  BotInvasion game;
  game.start_melee("D4").give_cards({1, 2, 3, 4, 5, 6, 7, 8, 9}, {1, 2, 3, 4, 5, 6, 7, 8, 9});
  EXPECT_THAT(game.all_scripted(all_of_grey), SizeIs(Gt(1)));
}

}  // namespace
}  // namespace sandtable::tests

#include "rules/armour/arrange.hpp"

namespace sandtable::tests {
namespace {

// Mammoth's boxes crossed and tokens left, after he tests at 70.
std::pair<int, int> after_test(int roll) {
  TankBattle game = firefight("reaction");
  game.will_roll({roll}).order("fire", "Anvil", {"Mammoth"});
  return {game.sheet("Mammoth").boxes_crossed(), game.sheet("Mammoth").tokens()};
}

TEST(Reaction, TheHigherTheRollTheWorse) {
  EXPECT_EQ(after_test(35), std::pair(0, 3));
  EXPECT_EQ(after_test(36), std::pair(1, 3));
  EXPECT_EQ(after_test(70), std::pair(1, 3));
  EXPECT_EQ(after_test(71), std::pair(3, 2));
}

TEST(Reaction, OneBoxCrossedIsAValueOfSix) {
  TankBattle game = firefight("reaction");
  game.will_roll({50}).order("fire", "Anvil", {"Mammoth"});
  EXPECT_THAT(game.log(), ElementsAre("Anvil shakes Mammoth (Reaction level 70 (35 for no effect), rolled 50)",
                                      "Mammoth crosses 1 box (Now 3 tokens, 1 box crossed)"));
  EXPECT_EQ(game.ask("fire", "Sabre").blanks(0).options(0).badge(), "Level 64");
}

TEST(Reaction, TheSheetShowsItsChartAndThePieceItsLosses) {
  TankBattle game = firefight("reaction");
  game.will_roll({100}).order("fire", "Anvil", {"Mammoth"});

  const wire::Stat chart = game.view().sheets(2).stats(1);
  EXPECT_THAT(chart.boxes(), ElementsAre("3", "6", "9", "12", "15", "18", "21", "24"));
  EXPECT_EQ(chart.text(), "x x x 12 15 18 21 24");
  EXPECT_EQ(game.piece("Mammoth").figure(), "unit-tank-heavy-2");
  EXPECT_EQ(game.piece("Mammoth").tokens_size(), 3);
}

TEST(Reaction, ALevelAboveAHundredIsHalvedAsItStands) {
  TankBattle game = firefight("reaction", rocks);
  game.sheet("Anvil").set_boxes_crossed(7);

  const wire::Preview preview = game.ask("fire", "Anvil", {"Mammoth"}).preview();
  EXPECT_EQ(preview.total(), "104");
  EXPECT_THAT(outcomes_of(preview), ElementsAre("No effect 52", "1 box 48"));
}

TEST(Reaction, AUnitWithEveryBoxCrossedIsGone) {
  TankBattle game = firefight("reaction");
  game.sheet("Mammoth").set_boxes_crossed(7);
  EXPECT_THAT(outcomes_of(game.ask("fire", "Anvil", {"Mammoth"}).preview()),
              ElementsAre("No effect 23", "Destroyed 77"));

  game.will_roll({24}).order("fire", "Anvil", {"Mammoth"});
  EXPECT_TRUE(game.is_gone("Mammoth"));
}

TEST(Reaction, TheSingleFactorIsSeventyWhateverTheState) {
  TankBattle game = firefight("single-factor", rocks);
  game.sheet("Mammoth").set_boxes_crossed(2);
  game.sheet("Anvil").set_boxes_crossed(5);
  EXPECT_THAT(terms_of(game.ask("fire", "Anvil", {"Mammoth"}).preview()), ElementsAre("Reference 100", "Fired on -30"));
}

TEST(Reaction, AllHundredRollsFallAsThePreviewSays) {
  TankBattle game = firefight("reaction");
  game.sheet("Mammoth").set_boxes_crossed(2);
  const wire::Order order = game.make_order("fire", "Anvil", {"Mammoth"});
  const std::map<std::pair<int, int>, std::string> labels{
      {{2, 3}, "No effect"}, {{3, 3}, "1 box"}, {{5, 2}, "3 boxes, 1 token"}};

  Tallied seen;
  for (int roll = 1; roll <= 100; ++roll) {
    const state::Armour::Sheet target = game_after(game, order, {roll}).sheets(2);
    ++seen[labels.at({target.boxes_crossed(), target.tokens()})];
  }

  const wire::Preview preview = game.ask("fire", "Anvil", {"Mammoth"}).preview();
  EXPECT_EQ(seen, previewed(preview, 100));
  EXPECT_EQ(100 - seen["No effect"], preview.chance());
}

}  // namespace
}  // namespace sandtable::tests

// The figures that the 1998 article works out.

#include "rules/armour/arrange.hpp"

namespace sandtable::tests {
namespace {

std::string level_of_mammoth(const TankBattle& game) {
  return game.ask("fire", "Anvil", {"Mammoth"}).preview().total();
}

// Anvil fires one part of 100 at Viper in every half, and every roll is this one.
int volleys_to_destroy_infantry(int roll) {
  TankBattle game({{"Anvil", {15, 10}, "heavy-tanks"}}, {{"Viper", {30, 10}, "infantry"}}, "",
                  {{"heavy-tanks.ip", "100"}, {"impact.blow-up", "0"}});
  game.then_always_roll(roll);

  int volleys = 0;
  while (!game.is_gone("Viper")) {
    game.order("done", volleys % 2 == 0 ? "Blue" : "Red").order("fire", "Anvil", {"Viper"});
    ++volleys;
  }
  return volleys;
}

TEST(ArmourArticle, ThreeTanksHitAtSeventy) {
  const wire::Preview preview = firefight("incremental").ask("fire", "Anvil", {"Mammoth"}).preview();
  EXPECT_THAT(terms_of(preview), ElementsAre("Basic chance 40", "3 tokens firing +30"));
  EXPECT_EQ(preview.total(), "70%");
}

TEST(ArmourArticle, HeavyTanksSplitIntoAHundredAndEighty) {
  TankBattle game = firefight("impact");
  game.will_roll({100, 81}).order("fire", "Anvil", {"Mammoth", 100, 80});
  EXPECT_THAT(game.log(), ElementsAre("Anvil hits Mammoth (Needed 100 (50 for severe), rolled 100)",
                                      "Anvil misses Mammoth (Needed 80 (40 for severe), rolled 81)",
                                      "Mammoth takes 1 hit and loses 10 IP (Now 3 tokens, IP 170, 1 damage marker)"));
}

TEST(ArmourArticle, OrIntoThreeSixties) {
  TankBattle game = firefight("impact");
  game.will_roll({30, 31, 61}).order("fire", "Anvil", {"Mammoth", 60, 60, 60});
  EXPECT_THAT(game.log(), ElementsAre("Anvil hits Mammoth severely (Needed 60 (30 for severe), rolled 30)",
                                      "Anvil hits Mammoth (Needed 60 (30 for severe), rolled 31)",
                                      "Anvil misses Mammoth (Needed 60 (30 for severe), rolled 61)",
                                      "Mammoth takes 3 hits and loses 30 IP (Now 3 tokens, IP 150, 3 damage markers)"));
}

TEST(ArmourArticle, InfantryStandsTenSingleHitsOrFiveDoubleOnes) {
  EXPECT_EQ(volleys_to_destroy_infantry(51), 10);
  EXPECT_EQ(volleys_to_destroy_infantry(50), 5);
}

TEST(ArmourArticle, FreshUnitsTestAtSeventy) {
  EXPECT_EQ(level_of_mammoth(firefight("reaction")), "70");
}

TEST(ArmourArticle, TwoBoxesCrossedMakeItSixtyOne) {
  TankBattle game = firefight("reaction");
  game.sheet("Mammoth").set_boxes_crossed(2);
  EXPECT_EQ(level_of_mammoth(game), "61");
}

TEST(ArmourArticle, CoverAndAShakenFirerMakeItEightyThree) {
  TankBattle game = firefight("reaction", rocks);
  game.sheet("Mammoth").set_boxes_crossed(2);
  game.sheet("Anvil").set_boxes_crossed(3);

  EXPECT_THAT(
      terms_of(game.ask("fire", "Anvil", {"Mammoth"}).preview()),
      ElementsAre("Reference 100", "Fired on -30", "Target in cover +10", "Firer's chart +12", "Target's chart -9"));
  EXPECT_EQ(level_of_mammoth(game), "83");
}

}  // namespace
}  // namespace sandtable::tests

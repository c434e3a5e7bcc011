#include "rules/armour/arrange.hpp"

namespace sandtable::tests {
namespace {

// Mammoth's tokens, and whether one is damaged, after Anvil rolls against 70.
std::pair<int, bool> after_roll(int roll, int tokens, bool damaged) {
  TankBattle game = firefight("incremental");
  game.sheet("Mammoth").set_tokens(tokens);
  game.sheet("Mammoth").set_damaged(damaged);
  game.will_roll({roll}).order("fire", "Anvil", {"Mammoth"});
  return {game.sheet("Mammoth").tokens(), game.sheet("Mammoth").damaged()};
}

TEST(Incremental, FewerTokensAndCoverEachCostTen) {
  TankBattle game = firefight("incremental", rocks);
  game.sheet("Anvil").set_tokens(2);
  game.sheet("Anvil").set_damaged(true);

  const wire::Blank targets = game.ask("fire", "Anvil").blanks(0);
  EXPECT_EQ(targets.options(0).badge(), "50%");
  EXPECT_EQ(targets.options(1).badge(), "60%");
}

TEST(Incremental, AHitDamagesATokenOrDestroysTheDamagedOne) {
  EXPECT_EQ(after_roll(71, 3, false), std::pair(3, false));
  EXPECT_EQ(after_roll(70, 3, false), std::pair(3, true));
  EXPECT_EQ(after_roll(36, 3, true), std::pair(2, false));
}

TEST(Incremental, ASevereHitDestroysASoundTokenFirst) {
  EXPECT_EQ(after_roll(35, 3, false), std::pair(2, false));
  EXPECT_EQ(after_roll(35, 2, true), std::pair(1, true));
  EXPECT_EQ(after_roll(35, 1, true), std::pair(0, false));
}

TEST(Incremental, AUnitWithNoTokenIsGone) {
  TankBattle game = firefight("incremental");
  game.sheet("Viper").set_tokens(1);
  EXPECT_THAT(outcomes_of(game.ask("fire", "Anvil", {"Viper"}).preview()),
              ElementsAre("Miss 30", "Token damaged 35", "Destroyed 35"));

  game.will_roll({1}).order("fire", "Anvil", {"Viper"});
  EXPECT_THAT(game.log(), Contains("Viper loses a token, and is destroyed"));
  EXPECT_TRUE(game.is_gone("Viper"));
}

TEST(Incremental, AllHundredRollsFallAsThePreviewSays) {
  TankBattle game = firefight("incremental", rocks, {{"incremental.chance", "43"}});
  const wire::Order order = game.make_order("fire", "Anvil", {"Mammoth"});

  Tallied seen;
  for (int roll = 1; roll <= 100; ++roll) {
    const state::Armour::Sheet target = game_after(game, order, {roll}).sheets(2);
    ++seen[target.tokens() < 3 ? "Token lost" : target.damaged() ? "Token damaged" : "Miss"];
  }

  const wire::Preview preview = game.ask("fire", "Anvil", {"Mammoth"}).preview();
  EXPECT_EQ(seen, previewed(preview, 100));
  EXPECT_EQ(100 - seen["Miss"], preview.chance());
}

}  // namespace
}  // namespace sandtable::tests

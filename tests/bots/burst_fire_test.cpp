#include "bots/field_bot.hpp"
#include "rules/burst_fire/arrange.hpp"

namespace sandtable::tests {
namespace {

const std::string quinns_post = objective_toml({20, 10});

TEST(ScriptedBurstFire, TakesAnObjectiveBeyondARiverByItsBridge) {
  const std::string river = terrain_toml("water", "[28, 0], [32, 0], [32, 48], [28, 48]") +
                            terrain_toml("road", "[24, 40], [36, 40]", "width = 3") +
                            terrain_toml("high-wall", "[66, 0], [66, 6], [72, 6]");
  Firefight game({{"Quinn", {24, 20}}}, {{"Joven", {70, 2}}}, river + objective_toml({38, 20}));
  BlueBot(game, "burst-fire").play_to_the_end();

  EXPECT_EQ(points_of_blue(game), 2);
}

TEST(ScriptedBurstFire, StaysStillForALongBurstAtAFreshMan) {
  Firefight game({{"Quinn", {20, 10}}}, {{"Joven", {40, 10}}}, quinns_post);
  const wire::Order order = BlueBot(game, "burst-fire").choose();

  ASSERT_EQ(order.verb(), "fire");
  EXPECT_EQ(order.answers(1).choice(), "70");
  EXPECT_EQ(order.answers(2).choice(), "stay");
}

TEST(ScriptedBurstFire, RisksNoEmptyWeaponWhenAnyHitWillDo) {
  Firefight game({{"Quinn", {20, 10}}}, {{"Joven", {40, 10}}}, quinns_post, {{"shot.chance", "100"}});
  game.sheet("Joven").set_lost(19);
  const wire::Order order = BlueBot(game, "burst-fire").choose();

  ASSERT_EQ(order.verb(), "fire");
  EXPECT_EQ(order.answers(1).choice(), "0");
}

std::string order_for_quinn_nearly_out(const std::string& objective) {
  Firefight game({{"Quinn", {20, 10}}, {"Doyle", {20, 40}}, {"Ennis", {20, 44}}}, {{"Joven", {40, 10}}}, objective);
  game.sheet("Quinn").set_lost(18);
  return BlueBot(game, "burst-fire").choose({0, std::vector{game.man("Quinn").id()}}).verb();
}

TEST(ScriptedBurstFire, WithdrawsAManWhoIsNearlyOutUnlessHeHoldsAnObjective) {
  EXPECT_EQ(order_for_quinn_nearly_out(objective_toml({50, 30})), "withdraw");
  EXPECT_EQ(order_for_quinn_nearly_out(quinns_post), "fire");
}

}  // namespace
}  // namespace sandtable::tests

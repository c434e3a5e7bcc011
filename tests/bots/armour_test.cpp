#include "bots/field_bot.hpp"
#include "rules/armour/arrange.hpp"

namespace sandtable::tests {
namespace {

TEST(ScriptedArmour, SendsInfantryToTheObjectiveThatTanksCannotEnter) {
  const std::string house = terrain_toml("building", "[20, 6], [28, 6], [28, 14], [20, 14]");
  TankBattle game({{"Anvil", {12, 12}, "heavy-tanks"}, {"Buckler", {12, 22}, "infantry"}},
                  {{"Viper", {70, 46}, "infantry"}}, house + objective_toml({24, 10}, 3) + objective_toml({24, 28}));
  BlueBot(game, "armour").play_to_the_end();

  EXPECT_EQ(points_of_blue(game), 5);
}

TEST(ScriptedArmour, HaltsWhereItOutrangesTheEnemy) {
  TankBattle game({{"Anvil", {18, 24}, "heavy-tanks"}}, {{"Lion", {44, 24}, "medium-tanks"}});
  BlueBot(game, "armour").play_go();

  EXPECT_THAT(distance(from_wire(game.piece("Anvil").at()), At{44, 24}.point()),
              testing::AllOf(testing::Gt(20 * inch), testing::Le(24 * inch)));
}

TEST(ScriptedArmour, FiresAtAUnitInTheOpenByEveryMethod) {
  for (const char* method : {"incremental", "impact", "reaction"}) {
    TankBattle game = firefight({}, rocks, {{"fire.method", method}});
    const wire::Order order = BlueBot(game, "armour").choose();

    ASSERT_EQ(order.verb(), "fire") << method;
    EXPECT_NE(order.answers(0).piece(), game.piece("Mammoth").id()) << method;
  }
}

TEST(ScriptedArmour, DividesFireThatIsMoreThanOneTargetNeeds) {
  TankBattle game = firefight({}, {}, {{"fire.method", "impact"}});
  game.sheet("Viper").set_impact_percentage(10);
  const wire::Order order = BlueBot(game, "armour").choose();

  ASSERT_EQ(order.verb(), "divide");
  EXPECT_EQ(order.answers(0).piece(), game.piece("Viper").id());
  EXPECT_NE(order.answers(2).piece(), game.piece("Viper").id());
}

}  // namespace
}  // namespace sandtable::tests

#include "bots/field_bot.hpp"
#include "rules/snap_shot/arrange.hpp"

namespace sandtable::tests {
namespace {

TEST(ScriptedSnapShot, FiresARifleAtARangeWhereAPistolAdvances) {
  Encounter rifle(ash_and_kranz("rifle", 35));
  Encounter pistol(ash_and_kranz("pistol", 35));

  EXPECT_EQ(BlueBot(rifle, "snap-shot").choose().verb(), "fire");
  EXPECT_THAT(BlueBot(pistol, "snap-shot").play_go(), ElementsAre("move"));
  EXPECT_GT(pistol.where("Ash").x, 15 * inch);
}

int rounds_at_kranz(int combat_efficiency) {
  Encounter game(ash_and_kranz("smg", 8));
  game.sheet("Kranz").set_combat_efficiency(combat_efficiency);
  BlueBot(game, "snap-shot").play_go();
  return 20 - game.sheet("Ash").rounds();
}

TEST(ScriptedSnapShot, SpendsFewerRoundsOnAManWhoIsNearlyDead) {
  EXPECT_GE(rounds_at_kranz(100), 12);
  EXPECT_THAT(rounds_at_kranz(10), testing::AllOf(testing::Gt(0), testing::Le(4)));
}

TEST(ScriptedSnapShot, EndsAMoveLowAndFacingTheEnemy) {
  Encounter game(
      free_table("snap-shot", {{"Ash", {30, 24}, "pistol"}}, {{"Kranz", {24, 2}, "pistol"}}, objective_toml({24, 34})));
  BlueBot(game, "snap-shot").play_go();

  EXPECT_EQ(game.man("Ash").pose(), state::POSE_PRONE);
  EXPECT_EQ(game.man("Ash").facing(), bearing(game.where("Ash"), game.where("Kranz")));
}

TEST(ScriptedSnapShot, ReloadsAnEmptyWeapon) {
  Encounter game(ash_and_kranz());
  game.sheet("Ash").set_rounds(0);

  EXPECT_EQ(BlueBot(game, "snap-shot").choose().verb(), "reload");
}

}  // namespace
}  // namespace sandtable::tests

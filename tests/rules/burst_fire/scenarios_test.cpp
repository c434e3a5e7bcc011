#include "rules/burst_fire/arrange.hpp"
#include "scenarios/library.hpp"

namespace sandtable::tests {
namespace {

TEST(TheHill, NineAttackSixOfWhomThreeHoldTheHillBehindItsWall) {
  const state::Scenario& hill = scenarios::find_shipped("the-hill");
  EXPECT_EQ(hill.sides(0).troopers_size(), 9);
  EXPECT_EQ(hill.sides(1).troopers_size(), 6);

  FieldGame<state::BurstFire> game(hill);
  EXPECT_EQ(game.view().score().text(), "0 : 3");
  EXPECT_EQ(enemies_in_sight(game), 0);

  // As in the article: Quinn at the edge of the woods, and Joven on his knees.
  *game.man("Quinn").mutable_at() = to_wire(At{15.5, 24}.point());
  game.man("Joven").set_pose(state::POSE_KNEELING);
  game.will_roll({2}).order("ready", "Blue").order("ready", "Red");
  EXPECT_EQ(game.ask("fire", "Quinn", {"Joven", "70"}).preview().chance(), 80);
}

TEST(Patrol, SixMeetFourWhoStartOutOfSight) {
  const state::Scenario& patrol = scenarios::find_shipped("patrol");
  EXPECT_EQ(patrol.sides(0).troopers_size(), 6);
  EXPECT_EQ(patrol.sides(1).troopers_size(), 4);
  EXPECT_EQ(enemies_in_sight(TestGame(patrol)), 0);
}

}  // namespace
}  // namespace sandtable::tests

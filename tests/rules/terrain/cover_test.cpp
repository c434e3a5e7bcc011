#include <gtest/gtest.h>

#include "tables.hpp"

namespace sandtable::terrain {
namespace {

Ground wall_with(wire::TerrainKind opening) {
  return ground_of({line_at(wire::TERRAIN_KIND_HIGH_WALL, 10), line_at(opening, 10, 19, 21)});
}

TEST(Cover, ALowWallHedgeOrObstacleCoversWhenTheFireCrossesItWithinTwoInches) {
  for (const wire::Feature& low : {line_at(wire::TERRAIN_KIND_LOW_WALL, 10), line_at(wire::TERRAIN_KIND_HEDGE, 10),
                                   belt(wire::TERRAIN_KIND_OBSTACLE, 10, 11)}) {
    const Ground ground = ground_of({low});
    EXPECT_TRUE(ground.gives_cover(on_ground(8, 20), on_ground(30, 20)));
    EXPECT_FALSE(ground.gives_cover(on_ground(7.99, 20), on_ground(30, 20)));
    EXPECT_FALSE(ground.gives_cover(on_ground(9, 20), on_ground(2, 20)));
    EXPECT_FALSE(ground.gives_cover(on_ground(9, 20), on_ground(14, 40)));
  }
}

TEST(Cover, ADoorOrWindowCoversTheManAtIt) {
  for (const wire::TerrainKind kind : {wire::TERRAIN_KIND_DOOR, wire::TERRAIN_KIND_WINDOW}) {
    EXPECT_TRUE(wall_with(kind).gives_cover(on_ground(9, 20), on_ground(30, 20)));
    EXPECT_FALSE(wall_with(kind).gives_cover(on_ground(30, 20), on_ground(9, 20)));
    EXPECT_FALSE(wall_with(kind).gives_cover(on_ground(9, 20), on_ground(2, 20)));
  }
}

TEST(Cover, ABuildingCoversOnlyAgainstFireFromOutside) {
  const Ground ground = ground_of({house(20, 15, 26, 25)});
  EXPECT_TRUE(ground.gives_cover(on_ground(21, 20), on_ground(5, 20)));
  EXPECT_FALSE(ground.gives_cover(on_ground(21, 20), on_ground(25, 20)));
  EXPECT_FALSE(ground.gives_cover(on_ground(19, 20), on_ground(21, 20)));
}

TEST(Cover, ARoofCoversOnlyAgainstFireFromLowerDown) {
  const Ground ground = ground_of({house(20, 15, 26, 25), house(40, 15, 46, 25), hill(0, 6, 5)});
  EXPECT_TRUE(ground.gives_cover(on_roof(25, 20), on_ground(41, 20)));
  EXPECT_FALSE(ground.gives_cover(on_roof(25, 20), on_roof(41, 20)));
  EXPECT_FALSE(ground.gives_cover(on_roof(25, 20), on_ground(5, 20)));
}

TEST(Cover, WoodsAndRoughCoverAManInsideThem) {
  for (const wire::TerrainKind kind : {wire::TERRAIN_KIND_WOODS, wire::TERRAIN_KIND_ROUGH}) {
    const Ground ground = ground_of({belt(kind, 10, 12)});
    EXPECT_TRUE(ground.gives_cover(on_ground(11, 20), on_ground(30, 20)));
    EXPECT_FALSE(ground.gives_cover(on_ground(9.5, 20), on_ground(30, 20)));
  }
}

TEST(Cover, HighWallsHillsWaterAndRoadsGiveNone) {
  const Ground ground = ground_of({line_at(wire::TERRAIN_KIND_HIGH_WALL, 10), hill(5, 10, 1),
                                   belt(wire::TERRAIN_KIND_WATER, 8, 10), road({at(0, 20), at(30, 20)}, 2)});
  EXPECT_FALSE(ground.gives_cover(on_ground(9, 20), on_ground(30, 20)));
}

TEST(Rest, AManAtABuildingsWindowIsRestedWhenHeFiresOutOfIt) {
  const Ground ground = ground_of({house(20, 15, 26, 25)});
  EXPECT_TRUE(ground.gives_rest(on_ground(21.5, 20), on_ground(5, 20)));
  EXPECT_FALSE(ground.gives_rest(on_ground(21.5, 20), on_ground(25, 20)));
  EXPECT_FALSE(ground.gives_rest(on_ground(19.5, 20), on_ground(21, 20)));
}

TEST(Rest, AWindowIsARestAndADoorIsNot) {
  EXPECT_TRUE(wall_with(wire::TERRAIN_KIND_WINDOW).gives_rest(on_ground(8.5, 20), on_ground(30, 20)));
  EXPECT_FALSE(wall_with(wire::TERRAIN_KIND_DOOR).gives_rest(on_ground(8.5, 20), on_ground(30, 20)));
}

TEST(Rest, ALowWallOrRoofEdgeMustBeWithinAnInchAndInTheLineOfFire) {
  const Ground ground = ground_of({line_at(wire::TERRAIN_KIND_LOW_WALL, 10), house(20, 15, 26, 25)});
  EXPECT_TRUE(ground.gives_rest(on_ground(9, 20), on_ground(15, 40)));
  EXPECT_FALSE(ground.gives_rest(on_ground(8.99, 20), on_ground(15, 20)));
  EXPECT_FALSE(ground.gives_rest(on_ground(9, 20), on_ground(2, 20)));
  EXPECT_TRUE(ground.gives_rest(on_roof(25, 20), on_ground(49, 20)));
  EXPECT_FALSE(ground.gives_rest(on_roof(24.99, 20), on_ground(49, 20)));
  EXPECT_FALSE(ground.gives_rest(on_roof(25, 20), on_ground(15, 20)));
}

TEST(Throwing, AHighWallStopsAThrowAndAWindowDoesUnlessTheThrowerIsAtIt) {
  const Ground ground = wall_with(wire::TERRAIN_KIND_WINDOW);
  EXPECT_TRUE(ground.high_wall_between(at(9, 10), at(15, 10)));
  EXPECT_TRUE(ground.high_wall_between(at(5, 20), at(11, 20)));
  EXPECT_FALSE(ground.high_wall_between(at(9, 20), at(15, 20)));
  EXPECT_FALSE(ground_of({house(20, 15, 26, 25)}).high_wall_between(at(15, 20), at(30, 20)));
}

TEST(Throwing, ALongThrowFallsShortOfAHighWallOrTheTablesEdge) {
  const Ground ground = wall_with(wire::TERRAIN_KIND_WINDOW);
  EXPECT_EQ(ground.short_of_high_wall(at(5, 10), at(15, 10)), at(9.99, 10));
  EXPECT_EQ(ground.short_of_high_wall(at(5, 10), at(-5, 10)), at(0, 10));
  EXPECT_EQ(ground.short_of_high_wall(at(5, 10), at(8, 12)), at(8, 12));
  EXPECT_EQ(ground.short_of_high_wall(at(9.9, 1), at(10.1, 15)).x, 999);
}

TEST(Shielding, HighWallsAndBuildingsShieldAndLowWallsDoNot) {
  const Ground ground = ground_of(
      {line_at(wire::TERRAIN_KIND_HIGH_WALL, 10), line_at(wire::TERRAIN_KIND_LOW_WALL, 15), house(20, 15, 26, 25)});
  EXPECT_TRUE(ground.shields(on_ground(9, 20), on_ground(11, 20)));
  EXPECT_FALSE(ground.shields(on_ground(14, 20), on_ground(16, 20)));
  EXPECT_TRUE(ground.shields(on_ground(19, 20), on_ground(21, 20)));
  EXPECT_TRUE(ground.shields(on_ground(19, 17), on_ground(22, 14)));
  EXPECT_FALSE(ground.shields(on_ground(20, 20), on_ground(22, 20)));
}

TEST(Shielding, ABurstOnARoofReachesOnlyThatRoofAndOneBelowNeverDoes) {
  const Ground ground = ground_of({house(20, 15, 26, 25), house(27, 15, 33, 25)});
  EXPECT_FALSE(ground.shields(on_roof(25, 20), on_roof(22, 20)));
  EXPECT_TRUE(ground.shields(on_roof(25, 20), on_roof(28, 20)));
  EXPECT_TRUE(ground.shields(on_roof(25, 20), on_ground(25, 20)));
  EXPECT_TRUE(ground.shields(on_ground(25, 20), on_roof(25, 20)));
}

}  // namespace
}  // namespace sandtable::terrain

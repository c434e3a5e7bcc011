#include <gtest/gtest.h>

#include "tables.hpp"

namespace sandtable::terrain {
namespace {

// Two standing men on one line from west to east.
bool see_each_other(const Ground& ground, double one_x, double other_x, double y = 20) {
  return ground.sees(standing(on_ground(one_x, y)), standing(on_ground(other_x, y)));
}

TEST(Sight, RoughWaterAndRoadsAreClear) {
  const Ground ground = ground_of({belt(wire::TERRAIN_KIND_ROUGH, 10, 20), belt(wire::TERRAIN_KIND_WATER, 20, 30),
                                   road({at(35, 0), at(35, 48)}, 3)});
  EXPECT_TRUE(ground.sees(prone(on_ground(5, 20)), prone(on_ground(40, 20))));
}

TEST(Sight, AKneelingManSeesOverALowWallHedgeOrObstacleAndAProneOneDoesNot) {
  for (const wire::Feature& low : {line_at(wire::TERRAIN_KIND_LOW_WALL, 10), line_at(wire::TERRAIN_KIND_HEDGE, 10),
                                   belt(wire::TERRAIN_KIND_OBSTACLE, 10, 11)}) {
    const Ground ground = ground_of({low});
    EXPECT_TRUE(ground.sees(kneeling(on_ground(9.5, 20)), prone(on_ground(30, 20))));
    EXPECT_FALSE(ground.sees(prone(on_ground(9.5, 20)), standing(on_ground(30, 20))));
  }
}

TEST(Sight, ALineThatTouchesTheTopOfAWallIsBlocked) {
  const Ground ground = ground_of({line_at(wire::TERRAIN_KIND_LOW_WALL, 10)});
  EXPECT_FALSE(ground.sees(kneeling(on_ground(9, 20)), prone(on_ground(12, 20))));
  EXPECT_TRUE(ground.sees(kneeling(on_ground(9.1, 20)), prone(on_ground(12, 20))));
}

TEST(Sight, AFeaturesOwnHeightOverridesTheHouseRule) {
  wire::Feature hedge = line_at(wire::TERRAIN_KIND_HEDGE, 10);
  hedge.set_height(inches(2.5));
  EXPECT_FALSE(see_each_other(ground_of({hedge}), 5, 15));
}

TEST(Sight, AHighWallBlocksEvenFromAHill) {
  const Ground ground = ground_of({hill(0, 8, 20), line_at(wire::TERRAIN_KIND_HIGH_WALL, 10)});
  EXPECT_FALSE(see_each_other(ground, 7.5, 60));
}

TEST(Sight, NobodySeesThroughAJointAlongAWallOrPastItsVeryEnd) {
  const Ground ground =
      ground_of({line_at(wire::TERRAIN_KIND_HIGH_WALL, 10, 10, 20), line_at(wire::TERRAIN_KIND_HIGH_WALL, 10, 20, 30)});
  EXPECT_FALSE(see_each_other(ground, 5, 15, 20));
  EXPECT_FALSE(ground.sees(standing(on_ground(10, 5)), standing(on_ground(10, 35))));
  EXPECT_FALSE(see_each_other(ground, 5, 15, 30));
  EXPECT_TRUE(see_each_other(ground, 5, 15, 30.01));
}

TEST(Sight, ADoorOrWindowBlocksUnlessAManIsAtItWhetherDrawnOnTheWallOrInAGap) {
  for (const wire::TerrainKind kind : {wire::TERRAIN_KIND_DOOR, wire::TERRAIN_KIND_WINDOW}) {
    const wire::Feature opening = line_at(kind, 10, 21, 19);
    for (const Ground& ground : {ground_of({line_at(wire::TERRAIN_KIND_HIGH_WALL, 10), opening}),
                                 ground_of({line_at(wire::TERRAIN_KIND_HIGH_WALL, 10, 0, 19), opening,
                                            line_at(wire::TERRAIN_KIND_HIGH_WALL, 10, 21, 48)})}) {
      EXPECT_TRUE(ground.sees(prone(on_ground(8.5, 20)), prone(on_ground(30, 20))));
      EXPECT_FALSE(see_each_other(ground, 8.49, 30));
      EXPECT_FALSE(see_each_other(ground, 9, 30, 21));
      EXPECT_FALSE(see_each_other(ground, 9, 30, 18.5));
    }
  }
}

TEST(Sight, AWindowIsCutFromASlantingWallThoughNotExactlyOnIt) {
  const Ground ground = ground_of({feature(wire::TERRAIN_KIND_HIGH_WALL, {at(0, 0), at(30, 10)}),
                                   feature(wire::TERRAIN_KIND_WINDOW, {at(10, 3.33), at(11, 3.67)})});
  EXPECT_TRUE(ground.sees(standing(on_ground(10.5, 3)), standing(on_ground(10.5, 20))));
  EXPECT_FALSE(ground.sees(standing(on_ground(10, 3)), standing(on_ground(10, 20))));
}

TEST(Sight, ADoorThatRunsOnPastABuildingStillBlocks) {
  EXPECT_FALSE(
      see_each_other(ground_of({house(20, 15, 26, 25), line_at(wire::TERRAIN_KIND_DOOR, 20, 24, 28)}), 5, 40, 27));
}

TEST(Sight, ABuildingBlocksByHeight) {
  EXPECT_FALSE(see_each_other(ground_of({house(20, 15, 26, 25)}), 5, 40));
  EXPECT_TRUE(see_each_other(ground_of({house(20, 15, 26, 25), hill(0, 6, 3), hill(39, 45, 3)}), 5, 40));
}

TEST(Sight, AManInsideSeesOutOnlyThroughAWallThatHeIsAt) {
  const Ground ground = ground_of({house(20, 15, 26, 25)});
  EXPECT_TRUE(ground.sees(prone(on_ground(21.5, 20)), prone(on_ground(5, 20))));
  EXPECT_FALSE(see_each_other(ground, 21.51, 5));
  EXPECT_FALSE(see_each_other(ground, 21, 40));
}

TEST(Sight, AManInsideIsNotSeenThroughTheRoofFromAHeight) {
  EXPECT_FALSE(see_each_other(ground_of({house(20, 15, 26, 25), hill(0, 19, 20)}), 18.5, 24));
}

TEST(Sight, MenInOneBuildingSeeEachOtherRoundItsCorner) {
  const Ground ground = ground_of(
      {feature(wire::TERRAIN_KIND_BUILDING, {at(0, 0), at(20, 0), at(20, 6), at(6, 6), at(6, 20), at(0, 20)})});
  EXPECT_TRUE(ground.sees(prone(on_ground(18, 2)), prone(on_ground(2, 18))));
}

TEST(Sight, AManOnTheRoofAndAManBelowHimDoNotSeeEachOther) {
  EXPECT_FALSE(ground_of({house(20, 15, 26, 25)}).sees(standing(on_roof(21, 20)), standing(on_ground(22, 20))));
}

TEST(Sight, AWallInsideABuildingBlocksTheMenInsideAndNotThoseOnTheRoof) {
  const Ground ground = ground_of({house(20, 15, 30, 25), line_at(wire::TERRAIN_KIND_HIGH_WALL, 25, 15, 25)});
  EXPECT_FALSE(see_each_other(ground, 22, 28));
  EXPECT_TRUE(ground.sees(prone(on_roof(22, 20)), prone(on_roof(28, 20))));
}

TEST(Sight, AProneManLooksDownFromTheEdgeOfARoofAndIsHiddenFurtherBack) {
  const Ground ground = ground_of({house(10, 15, 20, 25), house(42, 17, 48, 23)});
  EXPECT_TRUE(ground.sees(prone(on_roof(19, 20)), prone(on_ground(43, 20))));
  EXPECT_TRUE(ground.sees(prone(on_roof(18.5, 20)), prone(on_ground(21, 20))));
  EXPECT_FALSE(ground.sees(prone(on_roof(18.49, 20)), prone(on_ground(21, 20))));
  EXPECT_FALSE(ground.sees(prone(on_roof(14, 20)), prone(on_ground(43, 20))));
  EXPECT_TRUE(ground.sees(standing(on_roof(14, 20)), prone(on_ground(43, 20))));
}

TEST(Sight, ARoofRaisesAManOverALowWall) {
  const Ground ground = ground_of({house(10, 15, 20, 25), line_at(wire::TERRAIN_KIND_LOW_WALL, 25)});
  EXPECT_TRUE(ground.sees(prone(on_roof(19, 20)), prone(on_ground(28, 20))));
  EXPECT_FALSE(ground.sees(prone(on_ground(19, 20)), prone(on_ground(28, 20))));
}

TEST(Sight, AHillBlocksByHeight) {
  const Ground ground = ground_of({hill(20, 30, 1.5)});
  EXPECT_TRUE(see_each_other(ground, 10, 40));
  EXPECT_FALSE(ground.sees(kneeling(on_ground(19, 20)), kneeling(on_ground(31, 20))));
}

TEST(Sight, HillsStackButNotWhereTheyOnlyMeet) {
  EXPECT_FALSE(see_each_other(ground_of({hill(20, 30, 1.5), hill(23, 27, 1)}), 10, 40));
  EXPECT_TRUE(see_each_other(ground_of({hill(20, 25, 1.5), hill(25, 30, 1)}), 10, 40));
}

TEST(Sight, AManLooksDownFromTheCrestOfAHillAndIsHiddenFurtherBack) {
  const Ground ground = ground_of({hill(10, 30, 3)});
  EXPECT_TRUE(ground.sees(prone(on_ground(28.5, 20)), prone(on_ground(31, 20))));
  EXPECT_FALSE(ground.sees(prone(on_ground(20, 20)), standing(on_ground(35, 20))));
  EXPECT_TRUE(ground.sees(prone(on_ground(12, 20)), prone(on_ground(28, 20))));
}

TEST(Sight, AHillRaisesWhatStandsOnIt) {
  EXPECT_FALSE(see_each_other(ground_of({hill(20, 30, 1.5), line_at(wire::TERRAIN_KIND_LOW_WALL, 25)}), 10, 40));
  EXPECT_FALSE(
      see_each_other(ground_of({hill(0, 6, 3), hill(18, 28, 2), house(20, 15, 26, 25), hill(39, 45, 3)}), 5, 40));
}

TEST(Sight, WoodsBlockOnceMoreThanThreeInchesAreCrossedInAll) {
  const Ground ground = ground_of({belt(wire::TERRAIN_KIND_WOODS, 10, 12), belt(wire::TERRAIN_KIND_WOODS, 20, 30)});
  EXPECT_TRUE(see_each_other(ground, 15, 23));
  EXPECT_FALSE(see_each_other(ground, 15, 23.01));
  EXPECT_TRUE(see_each_other(ground, 5, 21));
  EXPECT_FALSE(see_each_other(ground, 5, 21.01));
}

TEST(Sight, WoodsThatOverlapCountOnce) {
  EXPECT_TRUE(see_each_other(
      ground_of({belt(wire::TERRAIN_KIND_WOODS, 10, 12), belt(wire::TERRAIN_KIND_WOODS, 11, 13)}), 5, 20));
}

TEST(Sight, OnlyTheLineBelowTheTreetopsCounts) {
  // The line falls from 12 to 2 over 20 inches, so it meets the treetops 12 inches out.
  const wire::Feature height = hill(0, 10.5, 10);
  EXPECT_TRUE(see_each_other(ground_of({height, belt(wire::TERRAIN_KIND_WOODS, 12, 25)}), 10, 30));
  EXPECT_FALSE(see_each_other(ground_of({height, belt(wire::TERRAIN_KIND_WOODS, 12, 25.1)}), 10, 30));
}

TEST(Sight, HoldsFarOffTheTable) {
  const Ground ground = ground_of({feature(wire::TERRAIN_KIND_LOW_WALL, {at(-1200, 1200), at(1200, -1200)})});
  EXPECT_TRUE(ground.sees(standing(on_ground(-1200, -1200)), prone(on_ground(1200, 1200))));
  EXPECT_FALSE(ground.sees(kneeling(on_ground(-1200, -1200)), prone(on_ground(1200, 1200))));
  EXPECT_FALSE(ground.gives_cover(on_ground(-1200, -1200), on_ground(1200, 1200)));
}

TEST(FieldOfView, LeavesOutTheShadowOfAHouseAndShowsTheStripBehindItsWindows) {
  const wire::Region view = ground_of({house(20, 15, 26, 25)}).field_of_view(standing(on_ground(10, 20)), 200);
  EXPECT_TRUE(is_in(view, at(25, 40)));
  EXPECT_TRUE(is_in(view, at(21, 20)));
  EXPECT_FALSE(is_in(view, at(23, 20)));
  EXPECT_FALSE(is_in(view, at(40, 20)));
}

TEST(FieldOfView, FromARoofShowsThatRoof) {
  const wire::Region view = ground_of({house(20, 15, 26, 25)}).field_of_view(prone(on_roof(21, 20)), 50);
  EXPECT_TRUE(is_in(view, at(25, 20)));
  EXPECT_TRUE(is_in(view, at(18, 20)));
  EXPECT_FALSE(is_in(view, at(28, 20)));
}

}  // namespace
}  // namespace sandtable::terrain

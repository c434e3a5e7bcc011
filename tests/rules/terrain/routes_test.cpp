#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <limits>

#include "tables.hpp"

namespace sandtable::terrain {
namespace {

constexpr Length no_route = -1;

Length cost_for(const Ground& ground, const Walker& walker, Point to) {
  const std::optional<Route> route = ground.route(walker, to);
  return route ? route->cost : no_route;
}

Length cost_of(const Ground& ground, Point from, Point to) {
  return cost_for(ground, man_at(from, 15), to);
}

// No less than the best that geometry allows, and no more than a little over it.
auto a_little_over(double best, double slack = 0.1) {
  return testing::AllOf(testing::Ge(inches(best) - 1), testing::Le(inches(best + slack)));
}

TEST(Routes, InTheOpenAMoveIsATrueCircle) {
  const Ground ground = ground_of({});
  EXPECT_EQ(cost_for(ground, man_at(at(10, 10), 5), at(13, 14)), inches(5));
  EXPECT_EQ(cost_for(ground, man_at(at(10, 10), 5), at(15, 10.01)), no_route);

  const wire::Region reach = ground.reach(man_at(at(10, 10), 5));
  ASSERT_EQ(reach.outlines_size(), 1);
  for (const wire::Point& point : reach.outlines(0).points()) {
    EXPECT_THAT(distance(at(10, 10), from_wire(point)), testing::AnyOf(499, 500));
  }
}

TEST(Routes, ALowWallOrHedgeCostsTwoExtra) {
  for (const wire::TerrainKind kind : {wire::TERRAIN_KIND_LOW_WALL, wire::TERRAIN_KIND_HEDGE}) {
    const Route route = ground_of({line_at(kind, 10)}).route(man_at(at(9, 20), 5), at(12, 20)).value_or(Route{});
    EXPECT_EQ(route.cost, inches(5));
    EXPECT_EQ(route.crossings, 1);
  }
}

TEST(Routes, TheJointOfTwoLowWallsIsPaidForOnce) {
  const Ground ground =
      ground_of({line_at(wire::TERRAIN_KIND_LOW_WALL, 10, 0, 20), line_at(wire::TERRAIN_KIND_LOW_WALL, 10, 20, 48)});
  EXPECT_EQ(cost_of(ground, at(9, 20), at(11, 20)), inches(4));
}

TEST(Routes, GoRoundALowWallWhenThatIsCheaper) {
  const Ground ground = ground_of({line_at(wire::TERRAIN_KIND_LOW_WALL, 10, 0, 21)});
  EXPECT_THAT(cost_of(ground, at(8, 20), at(12, 20)), a_little_over(2 * std::hypot(2, 1), 0.2));
}

TEST(Routes, AHighWallIsNotCrossed) {
  EXPECT_EQ(cost_of(ground_of({line_at(wire::TERRAIN_KIND_HIGH_WALL, 10)}), at(9, 20), at(11, 20)), no_route);
  EXPECT_THAT(cost_of(ground_of({line_at(wire::TERRAIN_KIND_HIGH_WALL, 10, 0, 24)}), at(7, 20), at(13, 20)),
              a_little_over(10.16, 0.2));
}

TEST(Routes, AGapMustLeaveTheClearanceOnBothSides) {
  const auto cost_through = [](double gap) {
    return cost_of(ground_of({line_at(wire::TERRAIN_KIND_HIGH_WALL, 10, 0, 20 - gap / 2),
                              line_at(wire::TERRAIN_KIND_HIGH_WALL, 10, 20 + gap / 2, 48)}),
                   at(9, 20), at(11, 20));
  };
  EXPECT_EQ(cost_through(0.2), inches(2));
  EXPECT_EQ(cost_through(0.18), no_route);
}

TEST(Routes, ADoorCostsOneExtraAndAWindowTwoAndOnlyMenUseThem) {
  const Ground ground =
      ground_of({line_at(wire::TERRAIN_KIND_HIGH_WALL, 10), line_at(wire::TERRAIN_KIND_DOOR, 10, 9, 11),
                 line_at(wire::TERRAIN_KIND_WINDOW, 10, 29, 31)});
  EXPECT_EQ(cost_of(ground, at(9, 10), at(11, 10)), inches(3));
  EXPECT_EQ(cost_of(ground, at(9, 30), at(11, 30)), inches(4));
  EXPECT_THAT(cost_of(ground, at(7, 15), at(13, 15)), a_little_over(11.16, 0.2));

  for (const double y : {10, 30}) {
    Walker tank = man_at(at(9, y), 15);
    tank.on_foot = false;
    EXPECT_EQ(cost_for(ground, tank, at(11, y)), no_route);
  }
}

TEST(Routes, AnObstacleIsNotEntered) {
  const Ground ground = ground_of({block(wire::TERRAIN_KIND_OBSTACLE, 10, 19, 12, 21)});
  EXPECT_EQ(ground.why_not_stand(man_at(at(9, 20), 5), at(11, 20)), "That is on an obstacle.");
  EXPECT_THAT(cost_of(ground, at(9, 20), at(13, 20)), a_little_over(2 + 2 * std::hypot(1, 1), 0.3));
}

TEST(Routes, ABuildingCostsTwoExtraToEnterOrLeaveAndOnlyMenEnter) {
  const Ground ground = ground_of({house(20, 15, 26, 25), line_at(wire::TERRAIN_KIND_DOOR, 20, 19, 21)});
  EXPECT_EQ(cost_of(ground, at(19, 20), at(21, 20)), inches(4));
  EXPECT_EQ(cost_of(ground, at(25, 20), at(27, 20)), inches(4));

  Walker tank = man_at(at(18, 20), 10);
  tank.on_foot = false;
  EXPECT_EQ(ground.why_not_stand(tank, at(22, 20)), "Only men on foot can enter a building.");
}

TEST(Routes, AManOnARoofStaysOnItAndIgnoresWhatIsBelow) {
  const Ground ground =
      ground_of({feature(wire::TERRAIN_KIND_BUILDING, {at(0, 0), at(20, 0), at(20, 6), at(6, 6), at(6, 20), at(0, 20)}),
                 belt(wire::TERRAIN_KIND_WOODS, 0, 30), line_at(wire::TERRAIN_KIND_HIGH_WALL, 7, 0, 6)});
  Walker man = man_at(at(10, 3), 15);
  man.from.on_roof = true;
  EXPECT_THAT(cost_for(ground, man, at(3, 10)), a_little_over(10));
  EXPECT_EQ(ground.why_not_stand(man, at(10, 7)), "That is off the roof. Climb down first.");
}

TEST(Routes, AHillIsFree) {
  EXPECT_EQ(cost_of(ground_of({hill(10, 20, 3)}), at(8, 20), at(12, 20)), inches(4));
}

TEST(Routes, WoodsAndRoughCostDoubleEvenWhereTheyOverlap) {
  const Ground ground = ground_of({belt(wire::TERRAIN_KIND_WOODS, 10, 12), belt(wire::TERRAIN_KIND_ROUGH, 11, 14)});
  EXPECT_EQ(cost_of(ground, at(9, 20), at(10.5, 20)), inches(2));
  EXPECT_EQ(cost_of(ground, at(13, 20), at(15, 20)), inches(3));
  EXPECT_EQ(cost_of(ground, at(9, 20), at(15, 20)), inches(10));
}

TEST(Routes, BendAtTheEdgeOfWoodsToSpendLessInThem) {
  double best = std::numeric_limits<double>::max();
  for (int hundredths = 0; hundredths <= 600; ++hundredths) {
    best = std::min(best, std::hypot(1, hundredths / 100.0) + 2 * std::hypot(2, 6 - hundredths / 100.0));
  }
  EXPECT_THAT(cost_of(ground_of({belt(wire::TERRAIN_KIND_WOODS, 10, 30)}), at(9, 20), at(12, 26)),
              a_little_over(best, 0.3));
}

TEST(Routes, WaterIsCrossedOnlyOnARoad) {
  const wire::Feature river = belt(wire::TERRAIN_KIND_WATER, 10, 12);
  EXPECT_EQ(cost_of(ground_of({river}), at(9, 20), at(13, 20)), no_route);

  const Ground ground = ground_of({river, road({at(0, 20), at(30, 20)}, 2)});
  EXPECT_EQ(cost_of(ground, at(9, 20), at(11, 20)), inches(2));
  EXPECT_THAT(cost_of(ground, at(7, 25), at(15, 25)), a_little_over(12, 0.2));
  EXPECT_EQ(ground.why_not_stand(man_at(at(11, 20), 5), at(11, 22)), "That is in the water.");
}

TEST(Routes, ARoadCancelsTheCostOfWhatLiesUnderIt) {
  const Ground ground = ground_of({belt(wire::TERRAIN_KIND_WOODS, 5, 30), line_at(wire::TERRAIN_KIND_HEDGE, 12),
                                   road({at(0, 20), at(16, 20), at(16, 40)}, 2)});
  EXPECT_EQ(cost_of(ground, at(8, 20), at(14, 20)), inches(6));
  EXPECT_THAT(cost_of(ground, at(11, 21), at(15, 26)), a_little_over(8.9, 0.3));
}

TEST(Routes, NeverEndAstrideAWallOrOffTheTable) {
  const Ground ground = ground_of({line_at(wire::TERRAIN_KIND_LOW_WALL, 3)});
  const Walker man = man_at(at(2, 20), 5);
  EXPECT_EQ(cost_for(ground, man, at(2.9, 20)), inches(0.9));
  EXPECT_EQ(ground.why_not_stand(man, at(2.91, 20)), "That is on the wall. Choose one side of it.");
  EXPECT_EQ(ground.why_not_stand(man, at(-0.01, 20)), "That is off the table.");
  EXPECT_EQ(cost_for(ground, man, {std::numeric_limits<Length>::max(), std::numeric_limits<Length>::min()}), no_route);
}

TEST(Routes, PassThroughFriendsButDoNotStopOnThem) {
  Walker man = man_at(at(10, 20), 5);
  man.friends = {{at(12, 20), inch}};
  EXPECT_EQ(cost_for(ground_of({}), man, at(14, 20)), inches(4));
  EXPECT_EQ(ground_of({}).why_not_stand(man, at(12.99, 20)), "Another piece is in the way there.");
}

TEST(Routes, GoRoundAnEnemyAndMayEndTouchingHimOnAnySide) {
  const Ground ground = ground_of({});
  Walker man = man_at(at(10, 20), 5);
  man.enemies = {{at(12, 20), inch}};
  EXPECT_THAT(cost_for(ground, man, at(14, 20)), a_little_over(4.51));
  EXPECT_EQ(cost_for(ground, man, at(11.01, 20)), no_route);
  for (const Point touching : {at(11, 20), at(12, 21), at(12.6, 19.2), at(13, 20)}) {
    EXPECT_NE(cost_for(ground, man, touching), no_route) << touching;
  }
}

TEST(Routes, APieceThatStartsTooNearAWallCanLeaveButNotThroughIt) {
  const Ground ground = ground_of({line_at(wire::TERRAIN_KIND_HIGH_WALL, 10)});
  EXPECT_EQ(cost_of(ground, at(9.99, 20), at(8.99, 20)), inch);
  EXPECT_EQ(cost_of(ground, at(9.99, 20), at(11, 20)), no_route);
  EXPECT_EQ(cost_of(ground, at(10, 20), at(11, 20)), inch);
}

TEST(Routes, APieceThatStartsWhereItCouldNotHaveGoneCanLeave) {
  for (const wire::TerrainKind kind : {wire::TERRAIN_KIND_OBSTACLE, wire::TERRAIN_KIND_WATER}) {
    EXPECT_EQ(cost_of(ground_of({belt(kind, 10, 12)}), at(11, 20), at(14, 20)), inches(3));
  }

  Walker man = man_at(at(10, 20), 5);
  man.enemies = {{at(10.5, 20), inch}, {at(9.5, 20), inch}};
  EXPECT_EQ(cost_for(ground_of({}), man, at(10, 22)), inches(2));
}

TEST(Clambering, TakesAPieceOverTheOneThingThatItTouchesWhateverItCosts) {
  const Ground ground = ground_of({line_at(wire::TERRAIN_KIND_LOW_WALL, 10)});
  const Walker crawler = man_at(at(9.5, 20), 2);
  EXPECT_EQ(cost_for(ground, crawler, at(10.5, 20)), no_route);
  EXPECT_EQ(ground.clamber(crawler, at(10.5, 20)).value_or(Route{}).cost, inches(3));
  EXPECT_FALSE(is_in(ground.reach(crawler), at(10.5, 20)));
  EXPECT_TRUE(is_in(ground.reach(crawler, true), at(10.5, 20)));

  EXPECT_FALSE(ground.clamber(crawler, at(11.01, 20)));
  EXPECT_FALSE(ground.clamber(crawler, at(9, 20)));
  EXPECT_FALSE(ground.clamber(man_at(at(9.49, 20), 2), at(10.5, 20)));
}

TEST(Clambering, DoesNotCrossTwoThingsOrAHighWall) {
  const Walker crawler = man_at(at(9.5, 20), 2);
  EXPECT_FALSE(ground_of({line_at(wire::TERRAIN_KIND_LOW_WALL, 10), line_at(wire::TERRAIN_KIND_HEDGE, 10.4)})
                   .clamber(crawler, at(10.8, 20)));
  EXPECT_FALSE(ground_of({line_at(wire::TERRAIN_KIND_HIGH_WALL, 10)}).clamber(crawler, at(10.5, 20)));
}

}  // namespace
}  // namespace sandtable::terrain

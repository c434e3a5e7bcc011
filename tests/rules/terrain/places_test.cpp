#include <gtest/gtest.h>

#include "tables.hpp"

namespace sandtable::terrain {
namespace {

TEST(Places, ABuildingIsNamedByItsPlaceAmongTheFeatures) {
  const Ground ground = ground_of({line_at(wire::TERRAIN_KIND_HEDGE, 5), house(20, 15, 26, 25),
                                   block(wire::TERRAIN_KIND_BUILDING, 40, 15, 46, 25)});
  EXPECT_EQ(ground.building_at(at(20, 15)), 1);
  EXPECT_EQ(ground.building_at(at(41, 20)), 2);
  EXPECT_EQ(ground.building_at(at(30, 20)), std::nullopt);

  EXPECT_TRUE(ground.has_flat_roof(1));
  EXPECT_FALSE(ground.has_flat_roof(2));
  EXPECT_FALSE(ground.has_flat_roof(0));
  EXPECT_FALSE(ground.has_flat_roof(99));

  EXPECT_TRUE(ground.is_near_building(at(14, 20), 1, inches(6)));
  EXPECT_FALSE(ground.is_near_building(at(13.99, 20), 1, inches(6)));
  EXPECT_TRUE(ground.is_near_building(at(23, 20), 1, 0));
}

TEST(Places, AreDescribedByNameWhereTheyHaveOne) {
  wire::Feature manor = house(20, 15, 26, 25);
  manor.set_name("Khril Manor");
  const Ground ground = ground_of({manor, belt(wire::TERRAIN_KIND_WOODS, 18, 30), hill(28, 40, 1)});

  EXPECT_EQ(ground.describe(on_ground(21, 20)), "in Khril Manor");
  EXPECT_EQ(ground.describe(on_roof(21, 20)), "on the roof of Khril Manor");
  EXPECT_EQ(ground.describe(on_ground(29, 20)), "in the woods");
  EXPECT_EQ(ground.describe(on_ground(35, 20)), "on a hill");
  EXPECT_EQ(ground.describe(on_ground(5, 20)), "in the open");
}

TEST(Places, AnOutlineContainsItsEdgeAndNotItsBay) {
  wire::Outline outline;
  for (const Point corner : {at(0, 0), at(10, 0), at(5, 5), at(10, 10), at(0, 10)}) {
    *outline.add_points() = to_wire(corner);
  }
  EXPECT_TRUE(contains(outline, at(2, 5)));
  EXPECT_TRUE(contains(outline, at(7, 7)));
  EXPECT_FALSE(contains(outline, at(7, 5)));
  EXPECT_FALSE(contains(wire::Outline(), at(0, 0)));
}

TEST(Places, NearASegmentIsExact) {
  EXPECT_TRUE(near_segment(at(-0.8, 0.6), at(-3, -4), at(3, 4), inch));
  EXPECT_FALSE(near_segment(at(-0.81, 0.6), at(-3, -4), at(3, 4), inch));
  EXPECT_TRUE(near_segment(at(3, 5), at(-3, -4), at(3, 4), inch));
  EXPECT_FALSE(near_segment(at(3.6, 4.81), at(-3, -4), at(3, 4), inch));
}

TEST(Places, FeaturesWithTooFewPointsAreIgnored) {
  std::vector<wire::Feature> features;
  for (int kind = wire::TerrainKind_MIN; kind <= wire::TerrainKind_MAX; ++kind) {
    features.push_back(feature(static_cast<wire::TerrainKind>(kind), {}));
    features.push_back(feature(static_cast<wire::TerrainKind>(kind), {at(10, 20), at(10, 20), at(10, 20)}));
  }
  const Ground ground = ground_of(features);
  EXPECT_TRUE(ground.sees(prone(on_ground(8, 20)), prone(on_ground(12, 20))));
  EXPECT_TRUE(ground.route(man_at(at(8, 20), 4), at(12, 20)));
}

}  // namespace
}  // namespace sandtable::terrain

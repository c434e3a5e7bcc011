#include <gtest/gtest.h>

#include <array>

#include "random_table.hpp"
#include "route_inspector.hpp"
#include "tables.hpp"

namespace sandtable::terrain {
namespace {

constexpr std::array<Length, 4> head_heights{200, 125, 50, 150};

// How many of the sixteen pairs of heads see each other.
int expect_mutual_sight(const Ground& ground, Place one, Place other) {
  int seen = 0;
  for (const Length one_height : head_heights) {
    for (const Length other_height : head_heights) {
      const bool sees = ground.sees({one, one_height}, {other, other_height});
      EXPECT_EQ(sees, ground.sees({other, other_height}, {one, one_height})) << one.at << " and " << other.at;
      seen += sees ? 1 : 0;
    }
  }
  return seen;
}

// An outline is drawn on a mesh, so it is held only to what is true for some way all round a point.
template <typename Test>
bool holds_all_round(Point point, Length margin, const Test& test) {
  for (int east = -2; east <= 2; ++east) {
    for (int south = -2; south <= 2; ++south) {
      if (!test(point + Point{east * margin / 2, south * margin / 2})) {
        return false;
      }
    }
  }
  return true;
}

class OnRandomTables : public testing::TestWithParam<unsigned> {
 protected:
  RandomTable random_{GetParam(), GetParam() % 2 == 0 ? 1 : inch};
  Ground ground_{random_.table(), book_terrain_numbers()};
};

TEST_P(OnRandomTables, SightIsMutual) {
  constexpr int pairs = 300;
  int seen = 0;
  for (int pair = 0; pair < pairs; ++pair) {
    const Place one{random_.point(), random_.between(0, 1) == 0};
    const Place other{random_.point_near(one.at, 12 * inch), random_.between(0, 1) == 0};
    seen += expect_mutual_sight(ground_, one, other);
  }
  EXPECT_GT(seen, 0);
  EXPECT_LT(seen, 16 * pairs);
}

TEST_P(OnRandomTables, ASightlineAgreesWithTheSingleQuestions) {
  constexpr Sightline::Heights heights{200, 125, 50};
  for (int pair = 0; pair < 300; ++pair) {
    const Place near{random_.point(), random_.between(0, 1) == 0};
    const Place far{random_.point_near(near.at, 12 * inch), random_.between(0, 1) == 0};
    const Sightline line = ground_.sightline(near, far, heights);

    for (int one = 0; one < Sightline::height_count; ++one) {
      for (int other = 0; other < Sightline::height_count; ++other) {
        EXPECT_EQ(line.is_clear(one, other), ground_.sees({near, heights.at(one)}, {far, heights.at(other)}))
            << near.at << " and " << far.at;
      }
    }

    const bool is_seen = line.sight != 0;
    EXPECT_EQ(line.near_has_cover, is_seen && ground_.gives_cover(near, far));
    EXPECT_EQ(line.far_has_cover, is_seen && ground_.gives_cover(far, near));
    EXPECT_EQ(line.near_has_rest, is_seen && ground_.gives_rest(near, far));
    EXPECT_EQ(line.far_has_rest, is_seen && ground_.gives_rest(far, near));
  }
}

TEST_P(OnRandomTables, SightIsMutualThroughEveryCornerAndAlongEveryEdge) {
  for (const wire::Feature& feature : random_.table().features()) {
    for (int index = 0; index < feature.points_size(); ++index) {
      const Point corner = from_wire(feature.points(index));
      const Point edge = from_wire(feature.points((index + 1) % feature.points_size())) - corner;
      const Point slant = random_.point_near({}, 4 * inch);
      expect_mutual_sight(ground_, {corner - slant}, {corner + slant + slant});
      expect_mutual_sight(ground_, {corner - edge}, {corner + edge + edge});
    }
  }
}

TEST_P(OnRandomTables, NobodySeesThroughAJointAlongAHighWallOrPastItsVeryEnd) {
  for (int wall = 0; wall < 50; ++wall) {
    const Point first = random_.point();
    const Point joint = first + random_.point_near(at(6, 0), 5 * inch);
    const Ground ground = ground_of({feature(wire::TERRAIN_KIND_HIGH_WALL, {first, joint}),
                                     feature(wire::TERRAIN_KIND_HIGH_WALL, {random_.point(), joint})});

    const Point slant = random_.point_near({}, 9 * inch);
    EXPECT_EQ(expect_mutual_sight(ground, {joint - slant}, {joint + slant + slant}), 0);
    EXPECT_EQ(expect_mutual_sight(ground, {first - slant}, {first + slant + slant}), 0);
    EXPECT_EQ(expect_mutual_sight(ground, {first + first - joint}, {joint + joint - first}), 0);
  }
}

TEST_P(OnRandomTables, NoRoutePassesWhatCannotBeCrossedOrCostsMoreThanTheAllowance) {
  for (int found = 0; found < 25;) {
    const Walker walker = random_.walker(ground_);
    const Point to = random_.point_near(walker.from.at, walker.allowance);

    // Most routes are straight, and those that turn are the more likely to be wrong.
    const std::optional<Route> route = ground_.route(walker, to);
    if (!route || (route->points.size() == 2 && found % 5 != 0)) {
      continue;
    }
    ++found;

    EXPECT_EQ(route->points.front(), walker.from.at);
    EXPECT_EQ(route->points.back(), to);
    EXPECT_LE(route->cost, walker.allowance);
    EXPECT_TRUE(passes_inspection(random_.table(), walker, *route)) << walker.from.at << " to " << to;
  }
}

TEST_P(OnRandomTables, ReachAgreesWithRoute) {
  for (int piece = 0; piece < 6; ++piece) {
    const Walker walker = random_.walker(ground_);
    const wire::Region reach = ground_.reach(walker);
    EXPECT_LT(reach.ByteSizeLong(), 4096U);

    for (int trial = 0; trial < 150; ++trial) {
      const Point to = walker.from.at + Point{random_.between(-walker.allowance, walker.allowance),
                                              random_.between(-walker.allowance, walker.allowance)};
      const auto route_disagrees = [&, is_drawn = is_in(reach, to)](Point point) {
        return ground_.route(walker, point).has_value() != is_drawn;
      };
      EXPECT_FALSE(route_disagrees(to) && holds_all_round(to, 10, route_disagrees)) << walker.from.at << " to " << to;
    }
  }
}

TEST_P(OnRandomTables, FieldOfViewAgreesWithSight) {
  const Head viewer = standing({random_.point()});
  const wire::Region view = ground_.field_of_view(viewer, 125);
  for (int trial = 0; trial < 300; ++trial) {
    const Point point = random_.point_near(at(15, 15), 14 * inch);
    const auto sight_disagrees = [&, is_drawn = is_in(view, point)](Point other) {
      return ground_.sees(viewer, kneeling({other})) != is_drawn;
    };
    EXPECT_FALSE(holds_all_round(point, 30, sight_disagrees)) << point;
  }
}

TEST_P(OnRandomTables, HouseRulesWorkAtTheEndsOfTheirRanges) {
  const std::vector<rules::HouseRule> house_rules = rules::list_house_rules(declare_terrain);
  rules::HouseValues values(house_rules);
  for (const rules::HouseRule& rule : house_rules) {
    values.set(rule.name, rules::value_text(rule, random_.between(0, 1) == 0 ? rule.least : rule.most));
  }
  const Ground ground(random_.table(), rules::read_numbers(declare_terrain, values));

  const Walker walker = random_.walker(ground);
  EXPECT_LT(ground.reach(walker, true).ByteSizeLong(), 4096U);
  for (int trial = 0; trial < 50; ++trial) {
    const Point to = random_.point_near(walker.from.at, walker.allowance);
    expect_mutual_sight(ground, walker.from, {to});
    EXPECT_LE(ground.route(walker, to).value_or(Route{}).cost, walker.allowance);
  }
}

INSTANTIATE_TEST_SUITE_P(Seeds, OnRandomTables, testing::Range(0U, 12U));

}  // namespace
}  // namespace sandtable::terrain

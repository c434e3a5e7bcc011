#include "random_table.hpp"

#include "tables.hpp"

namespace sandtable::terrain {
namespace {

constexpr Length random_table_side = 30 * inch;

}  // namespace

RandomTable::RandomTable(unsigned seed, Length step) : random_(seed), step_(step) {
  table_.set_width(random_table_side);
  table_.set_depth(random_table_side);
  for (int kind = wire::TERRAIN_KIND_LOW_WALL; kind <= wire::TerrainKind_MAX; ++kind) {
    for (int count = between(1, 3); count > 0; --count) {
      *table_.add_features() = random_feature(static_cast<wire::TerrainKind>(kind));
    }
  }
}

int RandomTable::between(int least, int most) {
  return least + static_cast<int>(random_() % (most - least + 1));
}

Point RandomTable::point() {
  return point_near({random_table_side / 2, random_table_side / 2}, random_table_side / 2);
}

Point RandomTable::point_near(Point centre, Length range) {
  const int steps = range / step_;
  return centre + Point{between(-steps, steps) * step_, between(-steps, steps) * step_};
}

wire::Feature RandomTable::random_feature(wire::TerrainKind kind) {
  const Point centre = point();
  if (kind <= wire::TERRAIN_KIND_ROAD) {
    wire::Feature line = feature(kind, {point_near(centre, 8 * inch), centre, point_near(centre, 8 * inch)});
    line.set_width(2 * inch);
    return line;
  }

  // One corner in each quarter, so that the outline may have a bay but never crosses itself.
  std::vector<Point> corners;
  for (const Point quarter : {at(-3, -3), at(3, -3), at(3, 3), at(-3, 3)}) {
    corners.push_back(point_near(centre + quarter, inches(2.9)));
  }
  if (between(0, 1) == 0) {
    std::reverse(corners.begin(), corners.end());
  }

  wire::Feature outline = feature(kind, corners);
  outline.set_height(kind == wire::TERRAIN_KIND_HILL ? between(1, 6) * inch / 2 : 0);
  return outline;
}

Walker RandomTable::walker(const Ground& ground) {
  Walker made{.base_width = inch, .allowance = between(2, 10) * inch, .on_foot = between(0, 3) > 0};
  do {
    made.from.at = point();
    made.from.on_roof = made.on_foot && ground.building_at(made.from.at) && between(0, 1) == 0;
    made.friends = {{point_near(made.from.at, 4 * inch), inch}};
    made.enemies = {{point_near(made.from.at, 4 * inch), inch}, {point_near(made.from.at, 4 * inch), inch}};
  } while (ground.why_not_stand(made, made.from.at));
  return made;
}

}  // namespace sandtable::terrain

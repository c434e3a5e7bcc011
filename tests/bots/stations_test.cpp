#include "bots/field/stations.hpp"

#include <gmock/gmock.h>

#include "common/limits.hpp"
#include "rules/support/free_table.hpp"
#include "scenarios/field_facts.hpp"
#include "scenarios/library.hpp"

namespace sandtable::tests {
namespace {

// On the largest table, with one wall that runs to and fro, `gap` further south each time.
int stations_by_a_long_wall(int corners, Length gap) {
  constexpr Length side = limits::table_side_inches * inch;
  state::Scenario scenario = free_table("fire-teams", {{"Fleet", {1, 1}}}, {{"Adams", {9, 1}}});
  scenario.mutable_table()->set_width(side);
  scenario.mutable_table()->set_depth(side);

  wire::Feature& wall = *scenario.mutable_table()->add_features();
  wall.set_kind(wire::TERRAIN_KIND_HIGH_WALL);
  for (int corner = 0; corner < corners; ++corner) {
    *wall.add_points() = to_wire({corner % 2 == 0 ? 3 * inch : side - 3 * inch, 3 * inch + corner * gap});
  }

  const skirmish::Battlefield battlefield(
      scenario, scenarios::field_numbers_for(scenario.system(), scenarios::house_values(scenario)));
  return bots::field::Stations(battlefield, true).count();
}

TEST(Stations, OneLongWallGetsNoMoreThanAllTheTerrainMay) {
  EXPECT_LE(stations_by_a_long_wall(190, 3 * inch), 4000 + 2500);
}

TEST(Stations, TriesThatAddNothingAreCountedToo) {
  // Both use up the tries along the wall, and leave none for its corners.
  EXPECT_EQ(stations_by_a_long_wall(1000, 0), stations_by_a_long_wall(2000, 0));
  EXPECT_LT(stations_by_a_long_wall(1000, 0), stations_by_a_long_wall(10, 0));
}

}  // namespace
}  // namespace sandtable::tests

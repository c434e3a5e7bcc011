#include <gmock/gmock.h>

#include "rules/support/test_game.hpp"
#include "rules/terrain/ground.hpp"
#include "scenarios/library.hpp"

namespace sandtable::tests {
namespace {

// Every whole inch of a rectangular zone.
std::vector<Point> points_in(const wire::Zone& zone) {
  const wire::Point& first = zone.outline().points(0);
  const wire::Point& opposite = zone.outline().points(2);

  std::vector<Point> points;
  for (Length x = first.x(); x <= opposite.x(); x += inch) {
    for (Length y = first.y(); y <= opposite.y(); y += inch) {
      points.push_back({x, y});
    }
  }
  return points;
}

TEST(Khril, TheZonesAreScreenedFromEachOther) {
  const state::Scenario& khril = scenarios::find_shipped("khril");
  const terrain::Ground ground(khril.table(),
                               rules::read_numbers(terrain::declare_terrain, scenarios::house_values(khril)));

  int lines_of_sight = 0;
  int lines = 0;
  for (const Point blue : points_in(khril.table().zones(0))) {
    for (const Point red : points_in(khril.table().zones(1))) {
      lines_of_sight += ground.sees({{blue}, 2 * inch}, {{red}, 2 * inch}) ? 1 : 0;
      ++lines;
    }
  }
  EXPECT_EQ(lines, 120 * 120);
  EXPECT_EQ(lines_of_sight, 0);
}

TEST(Khril, HasTheArticlesMenAndPrizes) {
  const state::Scenario& khril = scenarios::find_shipped("khril");
  const TestGame game(khril);

  EXPECT_EQ(game.view().pieces_size(), 18);
  EXPECT_EQ(game.piece("Fleet").badge() + game.piece("Mohl").badge() + game.piece("Evans").badge(), "223");
  EXPECT_EQ(game.piece("Mohl").figure(), "soldier-standing-lmg");

  std::vector<int> prizes;
  for (const wire::Objective& objective : khril.table().objectives()) {
    prizes.push_back(objective.points());
  }
  EXPECT_THAT(prizes, testing::ElementsAre(4, 2, 2, 2));
}

}  // namespace
}  // namespace sandtable::tests

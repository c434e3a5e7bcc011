#include "rules/terrain/terrain_numbers.hpp"

namespace sandtable::terrain {
namespace {

using Range = rules::Declarer::Range;

constexpr rules::Source ours = rules::Source::ours;

void declare_heights(rules::Declarer& rule, TerrainNumbers& numbers) {
  constexpr Range range{10, 24 * inch};
  rule.length(numbers.low_wall_height, "terrain.low-wall-height", inch, range, ours, "Height of a low wall");
  rule.length(numbers.hedge_height, "terrain.hedge-height", inch, range, ours, "Height of a hedge");
  rule.length(numbers.obstacle_height, "terrain.obstacle-height", inch, range, ours, "Height of an obstacle");
  rule.length(numbers.building_height, "terrain.building-height", 4 * inch, range, ours, "Height of a building");
  rule.length(numbers.woods_height, "terrain.woods-height", 6 * inch, range, ours, "Height of woods");
}

void declare_sight(rules::Declarer& rule, TerrainNumbers& numbers) {
  constexpr Range range{0, 12 * inch};
  rule.length(numbers.woods_depth, "terrain.woods-depth", 3 * inch, {0, 48 * inch}, ours,
              "How far a man sees through woods");
  rule.length(numbers.window_distance, "terrain.window-distance", 150, range, ours,
              "How near a man must be to look through a window or door");
  rule.length(numbers.cover_distance, "terrain.cover-distance", 2 * inch, range, ours,
              "How near a wall, hedge or obstacle must be to give cover");
  rule.length(numbers.crest_distance, "terrain.crest-distance", 150, range, ours,
              "How near the edge of a roof or hill a man must be to look down over it");
}

void declare_moving(rules::Declarer& rule, TerrainNumbers& numbers) {
  constexpr Range extra{0, 12 * inch};
  rule.length(numbers.low_wall_cost, "terrain.low-wall-cost", 2 * inch, extra, ours, "Extra to cross a low wall");
  rule.length(numbers.hedge_cost, "terrain.hedge-cost", 2 * inch, extra, ours, "Extra to cross a hedge");
  rule.length(numbers.door_cost, "terrain.door-cost", inch, extra, ours, "Extra to go through a door");
  rule.length(numbers.window_cost, "terrain.window-cost", 2 * inch, extra, ours, "Extra to go through a window");
  rule.length(numbers.building_cost, "terrain.building-cost", 2 * inch, extra, ours,
              "Extra to enter or leave a building");

  constexpr Range percent{100, 1000};
  rule.number(numbers.woods_percent, "terrain.woods-percent", 200, percent, ours,
              "Cost of moving in woods, as a percentage of the distance");
  rule.number(numbers.rough_percent, "terrain.rough-percent", 200, percent, ours,
              "Cost of moving on rough ground, as a percentage of the distance");

  rule.length(numbers.clearance, "terrain.clearance", 10, {1, 50}, ours,
              "How far a route keeps from what it cannot cross");
  rule.fixed_in_play();
}

}  // namespace

void declare_terrain(rules::Declarer& rule, TerrainNumbers& numbers) {
  declare_heights(rule, numbers);
  declare_sight(rule, numbers);
  declare_moving(rule, numbers);
}

void declare_terrain_for_men(rules::Declarer& rule, TerrainNumbers& numbers) {
  declare_terrain(rule, numbers);
  rule.length(numbers.rest_distance, "terrain.rest-distance", inch, {0, 12 * inch}, ours,
              "How near a low wall or roof edge must be to rest a weapon on");
}

TerrainNumbers book_terrain_numbers() {
  const std::vector<rules::HouseRule> table = rules::list_house_rules(declare_terrain_for_men);
  return rules::read_numbers(declare_terrain_for_men, rules::HouseValues(table));
}

}  // namespace sandtable::terrain

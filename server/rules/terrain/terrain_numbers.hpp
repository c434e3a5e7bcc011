#pragma once

#include "common/length.hpp"
#include "rules/core/house_rules.hpp"

namespace sandtable::terrain {

// The house rules of the terrain, which every system on the free table shares.
struct TerrainNumbers {
  // Heights, for a feature that has none of its own.
  Length low_wall_height = 0;
  Length hedge_height = 0;
  Length obstacle_height = 0;
  Length building_height = 0;
  Length woods_height = 0;

  // Sight and cover.
  Length woods_depth = 0;
  Length window_distance = 0;
  Length cover_distance = 0;
  Length rest_distance = 0;
  Length crest_distance = 0;

  // What a crossing adds to a move.
  Length low_wall_cost = 0;
  Length hedge_cost = 0;
  Length door_cost = 0;
  Length window_cost = 0;
  Length building_cost = 0;

  // What an inch costs, where an inch in the open costs 100.
  int woods_percent = 0;
  int rough_percent = 0;

  Length clearance = 0;
};

void declare_terrain(rules::Declarer& rule, TerrainNumbers& numbers);

// The same, and what only single men need.
void declare_terrain_for_men(rules::Declarer& rule, TerrainNumbers& numbers);

// The numbers with no house rule changed.
TerrainNumbers book_terrain_numbers();

}  // namespace sandtable::terrain

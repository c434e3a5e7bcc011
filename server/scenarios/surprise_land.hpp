#pragma once

#include "scenarios/surprise_shapes.hpp"

// A piece of land in the sea, cut into areas. They begin as hexagons, and are then pulled out of shape.
namespace sandtable::scenarios::surprises {

struct LandWanted {
  // Of the table.
  Point size;
  int areas = 0;
  // How many straight lines make each border.
  int lines_in_border = 2;
  // The first area is the middle one, and each two after it are linked alike from opposite ends of the map.
  bool in_twins = false;
};

// Gives the table its size and areas, with their outlines, centres and links. Returns the indexes of those on the
// coast, in order round it.
std::vector<int> raise_land(Luck& luck, const LandWanted& wanted, wire::Table& table);

// For each area, the fewest steps from any of these.
std::vector<int> steps_from(const wire::Table& table, const std::vector<int>& starts);

// Joins each of these areas to the roads of those before it. Roads are only paint.
void lay_roads(Luck& luck, const std::vector<int>& towns, wire::Table& table);

// Adds the paint, if any, and names the area to suit it, after a namesake that is then used up.
void paint_and_name(Luck& luck, const std::string& paint, Names& unused, wire::Area& area);

}  // namespace sandtable::scenarios::surprises

#pragma once

// Tables for tests, laid out in inches.

#include <cmath>
#include <ostream>
#include <vector>

#include "rules/terrain/ground.hpp"

namespace sandtable {

inline std::ostream& operator<<(std::ostream& stream, Point point) {
  return stream << "(" << inches_text(point.x) << ", " << inches_text(point.y) << ")";
}

}  // namespace sandtable

namespace sandtable::terrain {

inline Length inches(double length) {
  return static_cast<Length>(std::lround(length * inch));
}

inline Point at(double x, double y) {
  return {inches(x), inches(y)};
}

inline Place on_ground(double x, double y) {
  return {at(x, y), false};
}

inline Place on_roof(double x, double y) {
  return {at(x, y), true};
}

inline Head standing(Place place) {
  return {place, 200};
}

inline Head kneeling(Place place) {
  return {place, 125};
}

inline Head prone(Place place) {
  return {place, 50};
}

inline Walker man_at(Point point, double allowance) {
  return {.from = {point}, .base_width = inch, .allowance = inches(allowance)};
}

inline wire::Feature feature(wire::TerrainKind kind, const std::vector<Point>& points) {
  wire::Feature made;
  made.set_kind(kind);
  for (const Point point : points) {
    *made.add_points() = to_wire(point);
  }
  return made;
}

// A line from north to south, right across the table unless its ends are given.
inline wire::Feature line_at(wire::TerrainKind kind, double x, double north = 0, double south = 48) {
  return feature(kind, {at(x, north), at(x, south)});
}

inline wire::Feature block(wire::TerrainKind kind, double west, double north, double east, double south) {
  return feature(kind, {at(west, north), at(east, north), at(east, south), at(west, south)});
}

// A belt right across the table from north to south.
inline wire::Feature belt(wire::TerrainKind kind, double west, double east) {
  return block(kind, west, 0, east, 48);
}

inline wire::Feature hill(double west, double east, double height) {
  wire::Feature made = belt(wire::TERRAIN_KIND_HILL, west, east);
  made.set_height(inches(height));
  return made;
}

inline wire::Feature house(double west, double north, double east, double south) {
  wire::Feature made = block(wire::TERRAIN_KIND_BUILDING, west, north, east, south);
  made.set_flat_roof(true);
  return made;
}

inline wire::Feature road(const std::vector<Point>& points, double width) {
  wire::Feature made = feature(wire::TERRAIN_KIND_ROAD, points);
  made.set_width(inches(width));
  return made;
}

inline wire::Table table_of(const std::vector<wire::Feature>& features) {
  wire::Table table;
  table.set_width(72 * inch);
  table.set_depth(48 * inch);
  table.mutable_features()->Add(features.begin(), features.end());
  return table;
}

inline Ground ground_of(const std::vector<wire::Feature>& features) {
  return {table_of(features), book_terrain_numbers()};
}

inline bool is_in(const wire::Region& region, Point point) {
  bool inside = false;
  for (const wire::Outline& outline : region.outlines()) {
    inside = inside != contains(outline, point);
  }
  return inside;
}

}  // namespace sandtable::terrain

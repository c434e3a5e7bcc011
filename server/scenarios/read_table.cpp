#include "scenarios/read_table.hpp"

#include <fmt/format.h>

#include "common/limits.hpp"

namespace sandtable::scenarios {
namespace {

struct KindOfTerrain {
  const char* name;
  wire::TerrainKind kind;
  bool is_line;
};

constexpr KindOfTerrain kinds_of_terrain[] = {
    {"low-wall", wire::TERRAIN_KIND_LOW_WALL, true},   {"hedge", wire::TERRAIN_KIND_HEDGE, true},
    {"high-wall", wire::TERRAIN_KIND_HIGH_WALL, true}, {"door", wire::TERRAIN_KIND_DOOR, true},
    {"window", wire::TERRAIN_KIND_WINDOW, true},       {"road", wire::TERRAIN_KIND_ROAD, true},
    {"obstacle", wire::TERRAIN_KIND_OBSTACLE, false},  {"building", wire::TERRAIN_KIND_BUILDING, false},
    {"hill", wire::TERRAIN_KIND_HILL, false},          {"woods", wire::TERRAIN_KIND_WOODS, false},
    {"rough", wire::TERRAIN_KIND_ROUGH, false},        {"water", wire::TERRAIN_KIND_WATER, false},
};

const KindOfTerrain& read_kind(const Section& section) {
  std::vector<std::string> names;
  for (const KindOfTerrain& kind : kinds_of_terrain) {
    names.emplace_back(kind.name);
  }
  return kinds_of_terrain[section.one_of("kind", names)];
}

wire::Feature read_feature(const Section& section) {
  constexpr Length tallest = 100 * inch;
  constexpr Length widest_road = 24 * inch;
  const KindOfTerrain& kind = read_kind(section);

  wire::Feature feature;
  feature.set_kind(kind.kind);
  feature.set_name(section.line("name", limits::name_characters, ""));
  feature.set_style(section.line("style", limits::name_characters, ""));

  if (kind.is_line) {
    for (const Point point : section.points("points", 2)) {
      *feature.add_points() = to_wire(point);
    }
  } else {
    *feature.mutable_points() = read_outline(section, "points").points();
  }

  if (kind.kind == wire::TERRAIN_KIND_HILL || section.has("height")) {
    feature.set_height(section.length("height", 1, tallest));
  }

  if (kind.kind == wire::TERRAIN_KIND_ROAD) {
    feature.set_width(section.length("width", inch / 2, widest_road));
  } else if (section.has("width")) {
    section.refuse("width", "Only a road has a width.");
  }

  feature.set_flat_roof(section.flag("flat_roof"));
  if (feature.flat_roof() && kind.kind != wire::TERRAIN_KIND_BUILDING) {
    section.refuse("flat_roof", "Only a building has a roof.");
  }
  return feature;
}

wire::Objective read_objective(const Section& section) {
  wire::Objective objective;
  objective.set_name(section.line("name", limits::name_characters));
  objective.set_points(section.number("victory_points", 1, 1000));
  *objective.mutable_outline() = read_outline(section, "points");
  return objective;
}

}  // namespace

wire::Outline read_outline(const Section& section, std::string_view key) {
  std::vector<Point> points = section.points(key, 3);

  // People often close an outline by repeating its first point.
  if (points.front() == points.back()) {
    points.pop_back();
  }
  if (points.size() < 3 || points.size() > limits::terrain_points) {
    section.refuse(key, fmt::format("An outline must have from 3 to {} corners.", limits::terrain_points));
  }

  wire::Outline outline;
  for (const Point point : points) {
    *outline.add_points() = to_wire(point);
  }
  return outline;
}

wire::Table read_table(const Section& file) {
  constexpr Length longest_side = limits::table_side_inches * inch;
  const std::vector<std::string> grounds{"grass", "sand", "sea"};

  const Section size = file.section("table", "the table", {"width", "depth", "ground"});
  wire::Table table;
  table.set_width(size.length("width", 6 * inch, longest_side));
  table.set_depth(size.length("depth", 6 * inch, longest_side));
  table.set_ground(grounds[size.one_of("ground", grounds, 0)]);

  int points = 0;
  for (const Section& section : file.sections("terrain", "a terrain feature",
                                              {"kind", "name", "points", "height", "width", "flat_roof", "style"})) {
    points += (*table.add_features() = read_feature(section)).points_size();
    if (points > limits::terrain_points) {
      section.refuse("points", fmt::format("The terrain can have {} points in all.", limits::terrain_points));
    }
  }

  for (const Section& section : file.sections("objective", "an objective", {"name", "victory_points", "points"})) {
    *table.add_objectives() = read_objective(section);
  }
  return table;
}

}  // namespace sandtable::scenarios

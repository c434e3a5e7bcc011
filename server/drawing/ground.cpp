#include "drawing/ground.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "common/length.hpp"
#include "drawing/backdrop.hpp"
#include "drawing/shapes.hpp"

namespace sandtable::drawing {
namespace {

// From the bottom up.
constexpr std::array painting_order{
    wire::TERRAIN_KIND_HILL,     wire::TERRAIN_KIND_ROUGH,     wire::TERRAIN_KIND_WATER,    wire::TERRAIN_KIND_ROAD,
    wire::TERRAIN_KIND_WOODS,    wire::TERRAIN_KIND_HEDGE,     wire::TERRAIN_KIND_LOW_WALL, wire::TERRAIN_KIND_OBSTACLE,
    wire::TERRAIN_KIND_BUILDING, wire::TERRAIN_KIND_HIGH_WALL, wire::TERRAIN_KIND_WINDOW,   wire::TERRAIN_KIND_DOOR};

// The light is from the north-west.
constexpr std::string_view shadow_paint = R"svg(fill="#1d2a12" opacity=".35" transform="translate(35 35)")svg";

std::string filled(const Points& points, std::string_view fill, std::string_view edge, int edge_width) {
  return polygon(points, fmt::format(R"(fill="{}" stroke="{}" stroke-width="{}")", fill, edge, edge_width));
}

std::string tree(double x, double y, double radius) {
  return circle(x + radius / 4, y + radius / 4, radius, R"(fill="#1d2a12" opacity=".3")") +
         circle(x, y, radius, R"(fill="#4c7440")") +
         circle(x - radius / 4, y - radius / 4, radius / 2, R"(fill="#668f50")");
}

// Round dashes make a row of treetops along the edge, whatever its shape.
std::string draw_woods(const Points& points) {
  const auto treetops = [&](std::string_view paint, int width, int shift) {
    return polygon(points, fmt::format(R"svg({} stroke-width="{}" stroke-dasharray="0 130 0 160 0 115" )svg"
                                       R"svg(transform="translate({} {})")svg",
                                       paint, width, shift, shift));
  };
  return treetops(R"(fill="#1d2a12" stroke="#1d2a12" opacity=".3")", 180, 30) +
         treetops(R"(fill="#557c45" stroke="#4c7440")", 180, 0) + treetops(R"(fill="none" stroke="#668f50")", 85, -22);
}

std::string draw_rough(const wire::Feature& rough) {
  if (rough.style() == "wheat") {
    return filled(rough.points(), "#d2bd6e", "#b39d52", 16);
  }
  if (rough.style() == "furrows") {
    return filled(rough.points(), "#9c7d55", "#82653f", 16);
  }
  return polygon(rough.points(), R"(fill="#a39d7e" stroke="#7f7a63" stroke-width="30" stroke-dasharray="0 55")");
}

std::string draw_building(const wire::Feature& building) {
  const char* const pitched = building.style() == "slates" ? "#7c858d" : "#b9805c";
  return polygon(building.points(), shadow_paint) +
         filled(building.points(), building.flat_roof() ? "#d3ccba" : pitched, "#4a4235", 22);
}

std::string draw_feature(const wire::Feature& feature) {
  const Points& points = feature.points();
  switch (feature.kind()) {
    case wire::TERRAIN_KIND_HILL:
      return polygon(points, shadow_paint) + filled(points, "#b3c07c", "#c9d197", 18);
    case wire::TERRAIN_KIND_ROUGH:
      return draw_rough(feature);
    case wire::TERRAIN_KIND_WATER:
      return filled(points, "#5e9db3", "#c9c39a", 24);
    case wire::TERRAIN_KIND_ROAD:
      return polyline(points, "#cdb98b", feature.width());
    case wire::TERRAIN_KIND_WOODS:
      return draw_woods(points);
    case wire::TERRAIN_KIND_HEDGE:
      return polyline(points, "#3f6636", 55) + polyline(points, "#547f45", 75, R"(stroke-dasharray="0 62")");
    case wire::TERRAIN_KIND_LOW_WALL:
      return polyline(points, "#5d594c", 48) + polyline(points, "#d5d0c0", 30, R"(stroke-dasharray="22 40")");
    case wire::TERRAIN_KIND_OBSTACLE:
      return polygon(points, shadow_paint) + filled(points, "#96917f", "#5d594c", 14);
    case wire::TERRAIN_KIND_BUILDING:
      return draw_building(feature);
    case wire::TERRAIN_KIND_HIGH_WALL:
      return polyline(points, "#4a4235", 45);
    case wire::TERRAIN_KIND_WINDOW:
      return polyline(points, "#b5d8ee", 26);
    default:
      return polyline(points, "#e9d9ae", 30);
  }
}

bool has_role(const wire::Area& area, std::string_view role) {
  return std::find(area.roles().begin(), area.roles().end(), role) != area.roles().end();
}

std::string_view area_colour(const wire::Area& area) {
  if (has_role(area, "beach") || has_role(area, "desert")) {
    return "#e3d3a0";
  }
  if (has_role(area, "hill")) {
    return "#b3c07c";
  }
  if (has_role(area, "fields")) {
    return "#bfba72";
  }
  return has_role(area, "woods") ? "#82a05e" : "#9db26e";
}

// They stand to one side, clear of the pieces at the centre.
std::string draw_landmarks(const wire::Area& area) {
  const Point centre = from_wire(area.centre());
  std::string svg;
  if (has_role(area, "woods")) {
    svg += tree(centre.x - 140, centre.y - 90, 55) + tree(centre.x - 60, centre.y - 150, 62);
  }
  if (has_role(area, "village")) {
    svg += fmt::format(R"(<path d="M{} {}h80v55h-80zm-40 85h70v50h-70z" fill="#b9805c" stroke="#4a4235" )"
                       R"(stroke-width="8"/>)",
                       centre.x - 170, centre.y + 20);
  }
  if (has_role(area, "hq")) {
    svg += fmt::format(R"(<path d="M{} {}v-150l110 40 -110 40" fill="#f0c25e" stroke="#23241c" stroke-width="11"/>)",
                       centre.x + 110, centre.y - 50);
  }
  return svg;
}

// The shallows and the shore come first, so that they show only at the coast.
std::string draw_land(const wire::Table& table) {
  std::string shallows;
  std::string shore;
  std::string land;
  for (const wire::Area& area : table.areas()) {
    const Points& outline = area.outline().points();
    shallows += filled(outline, "none", "#5e9db3", 260);
    shore += filled(outline, "none", "#e3d3a0", 70);
    land += titled(area.name(), filled(outline, area_colour(area), "#f4efe2", 10));
  }
  return table.ground() == "sea" ? shallows + shore + land : land;
}

std::string_view ground_colour(const wire::Table& table) {
  if (table.ground() == "sea") {
    return "#3f7c94";
  }
  return table.ground() == "sand" ? "#dfcf9f" : "#9db26e";
}

}  // namespace

std::string draw_ground(const wire::Table& table) {
  std::string svg =
      fmt::format(R"(<rect width="{}" height="{}" fill="{}"/>)", table.width(), table.depth(), ground_colour(table));
  svg += draw_land(table);

  for (const wire::TerrainKind kind : painting_order) {
    for (const wire::Feature& feature : table.features()) {
      if (feature.kind() == kind) {
        svg += draw_feature(feature) + "\n";
      }
    }
  }
  svg += show_backdrop(table);
  for (const wire::Area& area : table.areas()) {
    svg += draw_landmarks(area);
  }
  return svg;
}

}  // namespace sandtable::drawing

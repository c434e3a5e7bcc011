#include <fmt/format.h>

#include "common/limits.hpp"
#include "common/text.hpp"
#include "rules/terrain/box_tree.hpp"
#include "scenarios/checks.hpp"
#include "scenarios/vocabulary.hpp"

namespace sandtable::scenarios {
namespace {

// "the mill", or "the low wall".
std::string feature_called(const wire::Feature& feature) {
  const KindOfTerrain* kind = terrain_of_kind(feature.kind());
  std::string noun = kind == nullptr ? "terrain" : kind->name;
  std::ranges::replace(noun, '-', ' ');
  return fit_to_show(feature.name(), "the " + noun + (feature.kind() == wire::TERRAIN_KIND_ROUGH ? " ground" : ""));
}

Where where_feature_is(const wire::Table& table, int index) {
  const WirePoints& points = table.features(index).points();
  const Where where{wire::SUBJECT_KIND_FEATURE, index};
  return points.empty() ? where : where.marked_at(points[0]);
}

void check_feature(const wire::Feature& feature, const Where& where, Findings& found) {
  const KindOfTerrain* kind = terrain_of_kind(feature.kind());
  if (kind == nullptr) {
    found.error(where.with_key("kind"), "This terrain is of no known kind.", "Choose a kind, or take it out.");
    return;
  }

  const std::string called = feature_called(feature);
  found.check_line(where.with_key("name"), "A name", feature.name(), limits::name_characters);
  found.check_line(where.with_key("style"), "A style", feature.style(), limits::name_characters);
  check_points(where.with_key("points"), capitalised(called), feature.points(), kind->is_line ? 2 : 3, found);

  if (!feature.style().empty() && std::ranges::count(style_words(), feature.style()) == 0) {
    found.warn(where.with_key("style"), fmt::format("There is no style {}.", in_quotes(feature.style())),
               suggestion(feature.style(), style_words()));
  }
  if (feature.kind() == wire::TERRAIN_KIND_HILL || feature.height() != 0) {
    found.check_length(where.with_key("height"), "The height of " + called, feature.height(), 1,
                       limits::feature_height_inches * inch);
  }
  if (feature.height() != 0 && !kind->has_height) {
    found.warn(where.with_key("height"), fmt::format("The height of {} has no effect.", called),
               "Take it out. Only a low wall, hedge, obstacle, building, hill or wood has one.");
  }
  if (feature.kind() == wire::TERRAIN_KIND_ROAD) {
    found.check_length(where.with_key("width"), "The width of " + called, feature.width(), inch / 2,
                       limits::road_width_inches * inch);
  } else if (feature.width() != 0) {
    found.error(where.with_key("width"), "Only a road has a width.", "Take it out.");
  }
  if (feature.flat_roof() && feature.kind() != wire::TERRAIN_KIND_BUILDING) {
    found.error(where.with_key("flat_roof"), "Only a building has a roof.", "Take it out.");
  }
}

void check_backdrop(const wire::Backdrop& backdrop, Findings& found) {
  constexpr std::size_t digits_of_hash = 64;
  const Where table{wire::SUBJECT_KIND_TABLE};
  const std::string& name = backdrop.file_name();
  const std::string& hash = backdrop.picture();

  found.check_line(table.with_key("picture"), "The picture's name", name, limits::file_name_characters);
  if (name.find_first_of("/\\") != std::string::npos || name.find_first_not_of('.') == std::string::npos) {
    found.error(table.with_key("picture"), "The picture must be named by its file alone, with no folder.",
                "Put the file beside the scenario's, and give a name such as \"mill.jpg\".");
  }
  if (!hash.empty() &&
      (hash.size() != digits_of_hash || hash.find_first_not_of("0123456789abcdef") != std::string::npos)) {
    found.error(table.with_key("picture"), "The picture is not one that was uploaded.", "Upload it again.");
  }

  if (!is_near_the_table(backdrop.corner())) {
    found.error(table.with_key("picture_at"), "The picture lies far off the table.", "Move it on to the table.");
  }
  found.check_length(table.with_key("picture_width"), "The picture's width", backdrop.width(), 1, terrain::farthest);
  found.check_length(table.with_key("picture_depth"), "The picture's depth", backdrop.depth(), 1, terrain::farthest);
}

void check_zones(const wire::Table& table, Findings& found) {
  for (int index = 0; index < table.zones_size(); ++index) {
    const wire::Zone& zone = table.zones(index);
    const Where where{wire::SUBJECT_KIND_ZONE, index, zone.side(), "zone"};

    if (zone.side() > 1 || (index > 0 && table.zones(index - 1).side() == zone.side())) {
      found.error(where, "This set-up zone has no side of its own.", "Keep one for each side.");
    }
    check_points(where, "The set-up zone", zone.outline().points(), 3, found);
  }
}

struct OutlineEdge {
  terrain::Segment line;

  terrain::Box box() const { return terrain::Box::around(line); }
};

bool straddles(const terrain::Segment& line, const terrain::Segment& other) {
  const std::int64_t first = terrain::cross(line.direction(), other.from - line.from);
  const std::int64_t second = terrain::cross(line.direction(), other.to - line.from);
  return (first < 0 && second > 0) || (first > 0 && second < 0);
}

// Edges that only touch are let pass, as those of a lake with an island do.
std::optional<Point> self_crossing(const WirePoints& points) {
  std::vector<OutlineEdge> edges;
  edges.reserve(points.size());
  for (int index = 0; index < points.size(); ++index) {
    edges.push_back({{from_wire(points[index]), from_wire(points[(index + 1) % points.size()])}});
  }

  const terrain::BoxTree tree(std::move(edges));
  for (const OutlineEdge& edge : tree.items()) {
    std::optional<terrain::Share> first;
    tree.each(terrain::Vicinity(edge.line), [&](const OutlineEdge& other) {
      if (straddles(edge.line, other.line) && straddles(other.line, edge.line)) {
        const terrain::Share share = terrain::touching_part(edge.line, other.line).value().start;
        first = std::min(first.value_or(share), share);
      }
    });
    if (first) {
      return terrain::point_at(edge.line, *first);
    }
  }
  return std::nullopt;
}

bool is_all_in_line(const WirePoints& points) {
  const Point start = from_wire(points[0]);
  return std::ranges::all_of(points, [&](const wire::Point& point) {
    return terrain::cross(from_wire(points[1]) - start, from_wire(point) - start) == 0;
  });
}

// Terrain of any shape can be played on, and an imported map may have some that is odd.
void check_shape(const Where& where, const std::string& called, const WirePoints& points, Findings& found) {
  const auto report = where.kind == wire::SUBJECT_KIND_FEATURE ? &Findings::warn : &Findings::error;
  if (!is_sound_outline(points)) {
    return;
  }

  if (is_all_in_line(points)) {
    (found.*report)(where.marked_at(points[0]), fmt::format("The outline of {} encloses nothing.", called),
                    "Move a corner out of line with the others.");
  } else if (const std::optional<Point> crossing = self_crossing(points)) {
    (found.*report)(where.marked_at(to_wire(*crossing)), fmt::format("The outline of {} crosses itself.", called),
                    "Put its corners in order round the edge.");
  }
}

}  // namespace

void check_points(const Where& where, std::string_view what, const WirePoints& points, int fewest, Findings& found) {
  if (points.size() < fewest) {
    found.error(where, fmt::format("{} needs {} different points or more.", what, fewest), "Add some, or take it out.");
  } else if (!std::ranges::all_of(points, is_near_the_table)) {
    found.error(where, fmt::format("{} has a point far off the table.", what), "Points are in inches.");
  }
}

bool is_sound_outline(const WirePoints& points) {
  return points.size() >= 3 && std::ranges::all_of(points, is_near_the_table);
}

bool has_sound_size(const wire::Table& table) {
  return std::min(table.width(), table.depth()) >= shortest_table_side &&
         std::max(table.width(), table.depth()) <= longest_table_side;
}

wire::Point middle_of_outline(const WirePoints& points) {
  terrain::Polygon corners;
  for (const wire::Point& point : points) {
    corners.push_back(terrain::brought_in_range(from_wire(point)));
  }
  const terrain::Box box = corners.empty() ? terrain::Box{} : terrain::Box::around(corners);
  return to_wire({(box.least.x + box.most.x) / 2, (box.least.y + box.most.y) / 2});
}

void check_table_form(const wire::Table& table, Findings& found) {
  const Where size{wire::SUBJECT_KIND_TABLE};
  found.check_length(size.with_key("width"), "The table's width", table.width(), shortest_table_side,
                     longest_table_side);
  found.check_length(size.with_key("depth"), "The table's depth", table.depth(), shortest_table_side,
                     longest_table_side);
  found.check_word(size.with_key("ground"), "The ground", table.ground(), ground_words());
  if (table.has_backdrop()) {
    check_backdrop(table.backdrop(), found);
  }

  for (int index = 0; index < table.features_size(); ++index) {
    check_feature(table.features(index), where_feature_is(table, index), found);
  }

  for (int index = 0; index < table.objectives_size(); ++index) {
    const wire::Objective& objective = table.objectives(index);
    const std::string called = fit_to_show(objective.name(), "the objective");
    const Where where =
        Where{wire::SUBJECT_KIND_OBJECTIVE, index}.marked_at(middle_of_outline(objective.outline().points()));

    found.check_name(where, "An objective", objective.name());
    found.check_number(where.with_key("victory_points"), "The worth of " + called, objective.points(), 1,
                       limits::objective_points);
    check_points(where.with_key("points"), capitalised(called), objective.outline().points(), 3, found);
  }
  check_zones(table, found);
}

void check_shapes(const wire::Table& table, Findings& found) {
  for (int index = 0; index < table.features_size(); ++index) {
    const wire::Feature& feature = table.features(index);
    if (const KindOfTerrain* kind = terrain_of_kind(feature.kind()); kind != nullptr && !kind->is_line) {
      check_shape(Where{wire::SUBJECT_KIND_FEATURE, index}.with_key("points"), feature_called(feature),
                  feature.points(), found);
    }
  }
  for (int index = 0; index < table.objectives_size(); ++index) {
    check_shape(Where{wire::SUBJECT_KIND_OBJECTIVE, index}.with_key("points"),
                fit_to_show(table.objectives(index).name(), "the objective"),
                table.objectives(index).outline().points(), found);
  }
  for (int index = 0; index < table.areas_size(); ++index) {
    check_shape(Where{wire::SUBJECT_KIND_AREA, index}.with_key("points"),
                fit_to_show(table.areas(index).name(), "the area"), table.areas(index).outline().points(), found);
  }
  for (const wire::Zone& zone : table.zones()) {
    check_shape({wire::SUBJECT_KIND_ZONE, 0, zone.side(), "zone"}, "the set-up zone", zone.outline().points(), found);
  }
}

}  // namespace sandtable::scenarios

#include "scenarios/vtt_map.hpp"

#include <cmath>

#include "common/limits.hpp"
#include "common/refusal.hpp"
#include "common/text.hpp"
#include "scenarios/checks.hpp"
#include "scenarios/picture.hpp"
#include "scenarios/vtt_shapes.hpp"

namespace sandtable::scenarios {
namespace {

constexpr Length usual_map_square = 2 * inch;

// The file lists only objects that block sight, so each is taller than any man.
constexpr Length map_object_height = 4 * inch;

struct MapPicture {
  std::optional<wire::StoredPicture> stored;
  std::string why_none;
};

// The walls are worth having without it.
MapPicture picture_of_map(const VttFile& file) {
  if (!file.picture) {
    return {.why_none = "The map's picture is not in the file, or is damaged."};
  }
  if (file.picture->empty()) {
    return {.why_none = "The map has no picture."};
  }

  try {
    return {.stored = examine_picture(*file.picture)};
  } catch (const Refusal& refusal) {
    return {.why_none = fmt::format("The map's picture was left out. {}", refusal.what())};
  }
}

VttPoint squares_of_map(const VttFile& file, const MapPicture& picture) {
  if (file.size) {
    return *file.size;
  }
  if (const double pixels = file.pixels_a_square.value_or(0); picture.stored && pixels >= 1) {
    return {picture.stored->pixels_wide() / pixels, picture.stored->pixels_high() / pixels};
  }

  VttPoint furthest;
  for (const std::vector<VttLine>* lines : {&file.walls, &file.objects}) {
    for (const VttLine& line : *lines) {
      for (const VttPoint point : line) {
        furthest = {std::max(furthest.x, std::ceil(point.x)), std::max(furthest.y, std::ceil(point.y))};
      }
    }
  }
  return furthest;
}

MapFrame frame_for_map(VttPoint squares, Length square) {
  require(square > 0, "A square must be more than 0 inches wide.");
  require(squares.x > 0 && squares.y > 0, "The map has no size: resolution.map_size must give its squares each way.");

  const double least = std::ceil(shortest_table_side / std::min(squares.x, squares.y));
  const double most = std::floor(longest_table_side / std::max(squares.x, squares.y));
  const std::string size = fmt::format("The map is {:g} by {:g} squares", squares.x, squares.y);
  require(least <= most, "{}, which fits no table from {} to {} inches a side.", size, shortest_table_side / inch,
          longest_table_side / inch);

  require(square <= most, "{}, and a table can be {} inches a side at most. Choose a square of {} in or less.", size,
          longest_table_side / inch, inches_text(static_cast<Length>(std::min<double>(most, longest_table_side))));
  require(square >= least, "{}, and a table must be {} inches a side at least. Choose a square of {} in or more.", size,
          shortest_table_side / inch, inches_text(static_cast<Length>(std::min<double>(least, longest_table_side))));
  return {square,
          {static_cast<Length>(std::lround(squares.x * square)), static_cast<Length>(std::lround(squares.y * square))}};
}

// Some programs give walls only as objects. In such a map, only a small ring is a solid thing.
bool is_solid_object(const VttLine& line, bool map_has_walls) {
  constexpr double widest_gap = 0.25;
  constexpr double widest_thing = 3;
  if (line.size() < 3 || map_has_walls) {
    return line.size() >= 3;
  }

  const auto apart = [&](VttPoint point) { return std::hypot(point.x - line[0].x, point.y - line[0].y); };
  return apart(line.back()) <= widest_gap &&
         std::ranges::all_of(line, [&](VttPoint point) { return apart(point) <= widest_thing; });
}

// The map's terrain as it is laid on the table, and the count of what is not.
struct MapTerrain {
  MapFrame frame;
  std::vector<MapLine> lines;
  std::vector<terrain::Polygon> obstacles;

  int walls_off = 0;
  int portals_off = 0;
  int objects_left_out = 0;
  int objects_as_walls = 0;
  int without_length = 0;

  void add_wall(const VttLine& wall) {
    for (std::size_t index = 1; index < wall.size(); ++index) {
      const std::optional<terrain::Segment> part = frame.clipped(wall[index - 1], wall[index]);
      if (!part) {
        ++walls_off;
      } else if (part->from == part->to) {
        ++without_length;
      } else if (!lines.empty() && lines.back().points.back() == part->from) {
        lines.back().points.push_back(part->to);
      } else {
        lines.push_back({wire::TERRAIN_KIND_HIGH_WALL, {part->from, part->to}});
      }
    }
  }

  void add_object(const VttLine& object, bool map_has_walls) {
    if (!is_solid_object(object, map_has_walls)) {
      objects_as_walls += object.size() > 1 ? 1 : 0;
      add_wall(object);
    } else if (terrain::Polygon outline = frame.clipped(object); !outline.empty()) {
      obstacles.push_back(std::move(outline));
    } else {
      ++objects_left_out;
    }
  }

  // One that lets light through is nearly always a window.
  void add_portal(const VttPortal& portal) {
    const std::optional<terrain::Segment> part =
        portal.bounds.empty() ? terrain::Segment{} : frame.clipped(portal.bounds.front(), portal.bounds.back());
    if (!part) {
      ++portals_off;
    } else if (part->from == part->to) {
      ++without_length;
    } else {
      lines.push_back({portal.is_closed ? wire::TERRAIN_KIND_DOOR : wire::TERRAIN_KIND_WINDOW, {part->from, part->to}});
    }
  }

  int segments(wire::TerrainKind kind) const {
    int count = 0;
    for (const MapLine& line : lines) {
      count += line.kind == kind ? static_cast<int>(line.points.size()) - 1 : 0;
    }
    return count;
  }

  int all_segments() const {
    return segments(wire::TERRAIN_KIND_HIGH_WALL) + segments(wire::TERRAIN_KIND_DOOR) +
           segments(wire::TERRAIN_KIND_WINDOW);
  }
};

MapTerrain terrain_of_map(const VttFile& file, const MapFrame& frame) {
  MapTerrain laid{frame};
  const bool has_walls = std::ranges::any_of(file.walls, [](const VttLine& wall) { return wall.size() > 1; });
  for (const VttLine& wall : file.walls) {
    laid.add_wall(wall);
  }
  for (const VttLine& object : file.objects) {
    laid.add_object(object, has_walls);
  }
  for (const VttPortal& portal : file.portals) {
    laid.add_portal(portal);
  }

  const int segments = laid.all_segments();
  std::size_t points = segments + laid.lines.size();
  for (const terrain::Polygon& outline : laid.obstacles) {
    points += outline.size();
  }
  require(points <= limits::terrain_points,
          "The map's walls and objects have {} points, and a table can have {}. Export a smaller piece of it.", points,
          limits::terrain_points);

  frame.close_joints(laid.lines);
  laid.without_length += segments - laid.all_segments();
  return laid;
}

wire::Table table_of_map(const MapTerrain& laid) {
  wire::Table table;
  table.set_width(laid.frame.corner.x);
  table.set_depth(laid.frame.corner.y);
  table.set_ground("grass");

  const auto add = [&](wire::TerrainKind kind, const std::vector<Point>& points) {
    wire::Feature* feature = table.add_features();
    feature->set_kind(kind);
    for (const Point point : points) {
      *feature->add_points() = to_wire(point);
    }
    return feature;
  };
  for (const MapLine& line : laid.lines) {
    add(line.kind, line.points);
  }
  for (const terrain::Polygon& outline : laid.obstacles) {
    add(wire::TERRAIN_KIND_OBSTACLE, outline)->set_height(map_object_height);
  }
  return table;
}

// "7 wall segments and 1 door", without what there is none of.
std::string listed_counts(std::initializer_list<std::pair<int, std::string>> counts) {
  std::vector<std::string> parts;
  for (const auto& [count, words] : counts) {
    if (count > 0) {
      parts.push_back(words);
    }
  }
  return listed(parts);
}

void note_terrain_of_map(wire::ImportedMap& map, const MapTerrain& laid) {
  const auto some = [](int count, std::string_view one, std::string_view many = {}) {
    return std::pair(count, counted(count, one, many));
  };
  const int windows = laid.segments(wire::TERRAIN_KIND_WINDOW);

  const std::string kept = listed_counts({some(laid.segments(wire::TERRAIN_KIND_HIGH_WALL), "wall segment"),
                                          some(laid.segments(wire::TERRAIN_KIND_DOOR), "door"), some(windows, "window"),
                                          some(static_cast<int>(laid.obstacles.size()), "obstacle")});
  map.add_notes(kept.empty() ? "The map has no walls or doors on the table. Trace its terrain by hand."
                             : fmt::format("Imported {}.", kept));

  const std::string off = listed_counts(
      {some(laid.walls_off, "wall segment"), some(laid.portals_off, "door or window", "doors or windows")});
  if (!off.empty()) {
    map.add_notes(fmt::format("Dropped {} that lay off the table.", off));
  }
  if (laid.objects_left_out > 0) {
    map.add_notes(
        fmt::format("Left out {} that covered no part of the table.", counted(laid.objects_left_out, "object")));
  }
  if (laid.without_length > 0) {
    map.add_notes(fmt::format("Left out {} of no length.", counted(laid.without_length, "wall or door segment")));
  }
  if (laid.objects_as_walls > 0) {
    map.add_notes(fmt::format("Took the outline of {} for walls.", counted(laid.objects_as_walls, "object")));
  }
  if (windows > 0) {
    map.add_notes("Each opening that lets light through is a window. Change any that is really an open door.");
  }
}

void lay_picture_of_map(wire::ImportedMap& map, const wire::StoredPicture& picture) {
  constexpr double stretch_noticed = 0.02;
  wire::Table& table = *map.mutable_table();
  const std::string type = picture.media_type().substr(picture.media_type().find('/') + 1);

  wire::Backdrop& backdrop = *table.mutable_backdrop();
  backdrop.set_picture(picture.picture());
  backdrop.set_file_name("map." + (type == "jpeg" ? "jpg" : type));
  backdrop.mutable_corner();
  backdrop.set_width(table.width());
  backdrop.set_depth(table.depth());

  const double stretch = 1.0 * table.width() * picture.pixels_high() / table.depth() / picture.pixels_wide();
  map.add_notes(fmt::format(
      "Its picture, of {} by {} pixels, is the ground.{}", picture.pixels_wide(), picture.pixels_high(),
      std::abs(stretch - 1) > stretch_noticed ? " It was stretched to fit, so check that the walls lie on it." : ""));
}

}  // namespace

VttMap read_vtt_map(std::string_view bytes, Length square) {
  VttFile file = parse_vtt_file(bytes);
  const MapPicture picture = picture_of_map(file);
  const MapFrame frame = frame_for_map(squares_of_map(file, picture), square == 0 ? usual_map_square : square);
  const MapTerrain laid = terrain_of_map(file, frame);

  VttMap read;
  wire::ImportedMap& map = read.map;
  *map.mutable_table() = table_of_map(laid);
  map.set_walls(laid.segments(wire::TERRAIN_KIND_HIGH_WALL));
  map.set_doors(laid.segments(wire::TERRAIN_KIND_DOOR) + laid.segments(wire::TERRAIN_KIND_WINDOW));
  map.set_dropped(laid.walls_off + laid.portals_off);
  map.set_obstacles(laid.obstacles.size());

  note_terrain_of_map(map, laid);
  map.add_notes(fmt::format("The table is {} by {} inches, at {} in a square.", inches_text(frame.corner.x),
                            inches_text(frame.corner.y), inches_text(frame.square)));
  if (picture.stored) {
    lay_picture_of_map(map, *picture.stored);
    read.picture = std::move(file.picture).value_or("");
  } else {
    map.add_notes(picture.why_none + " You can add a picture of your own.");
  }
  if (file.has_lights) {
    map.add_notes("Its lights were left out, since no rules use them.");
  }
  map.add_notes("A map brings no low walls, woods, hills, water, objectives or set-up zones. Draw any that you lack.");
  return read;
}

}  // namespace sandtable::scenarios

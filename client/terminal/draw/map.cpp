#include "client/terminal/draw/map.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "client/terminal/draw/areas.hpp"
#include "client/terminal/draw/canvas.hpp"
#include "client/terminal/draw/pieces.hpp"
#include "common/answer_notation.hpp"
#include "common/limits.hpp"
#include "common/text.hpp"

namespace sandtable::terminal {
namespace {

struct TerrainLook {
  wire::TerrainKind kind;
  const char* name;
  Ink ink;
  bool filled;
};

// In the order in which they are painted. Letters are kept for pieces, and digits for objectives.
constexpr std::array<TerrainLook, 12> terrain_looks = {{
    {wire::TERRAIN_KIND_HILL, "hill", {'^', Style::earth}, true},
    {wire::TERRAIN_KIND_ROUGH, "rough", {',', Style::earth}, true},
    {wire::TERRAIN_KIND_WOODS, "woods", {'*', Style::leaves}, true},
    {wire::TERRAIN_KIND_WATER, "water", {'~', Style::water}, true},
    {wire::TERRAIN_KIND_ROAD, "road", {'.', Style::faint}, false},
    {wire::TERRAIN_KIND_BUILDING, "building", {'#'}, true},
    {wire::TERRAIN_KIND_OBSTACLE, "obstacle", {'&', Style::earth}, true},
    {wire::TERRAIN_KIND_HEDGE, "hedge", {'%', Style::leaves}, false},
    {wire::TERRAIN_KIND_LOW_WALL, "low wall", {'+'}, false},
    {wire::TERRAIN_KIND_HIGH_WALL, "high wall", {'='}, false},
    {wire::TERRAIN_KIND_WINDOW, "window", {'"'}, false},
    {wire::TERRAIN_KIND_DOOR, "door", {'/'}, false},
}};

// Brought near the table, so that no number from the server can make the drawing overflow or run for ever.
Point near_table(const wire::Point& point) {
  constexpr Length furthest = 2 * limits::table_side_inches * inch;
  return {std::clamp(point.x(), -furthest, furthest), std::clamp(point.y(), -furthest, furthest)};
}

std::vector<Point> points_of(const google::protobuf::RepeatedPtrField<wire::Point>& points) {
  std::vector<Point> plain(points.size());
  std::transform(points.begin(), points.end(), plain.begin(), near_table);
  return plain;
}

Window bounds_of(const std::vector<Point>& points) {
  if (points.empty()) {
    return {};
  }
  const auto [west, east] = std::ranges::minmax(points, {}, &Point::x);
  const auto [north, south] = std::ranges::minmax(points, {}, &Point::y);
  return {{west.x, north.y}, {east.x, south.y}};
}

Point middle_of(const std::vector<Point>& points) {
  const Window bounds = bounds_of(points);
  const Point sum = bounds.north_west + bounds.south_east;
  return {sum.x / 2, sum.y / 2};
}

Window window_on(const wire::Table& table, std::optional<Point> centre) {
  constexpr Length longest = limits::table_side_inches * inch;
  const Point size{std::clamp(table.width(), inch, longest), std::clamp(table.depth(), inch, longest)};
  if (!centre) {
    return {{}, size};
  }

  const Point close{std::min(size.x, 32 * inch), std::min(size.y, 20 * inch)};
  const Point middle = near_table(to_wire(*centre));
  const Point corner{std::clamp((middle.x - close.x / 2) / inch * inch, 0, size.x - close.x),
                     std::clamp((middle.y - close.y / 2) / inch * inch, 0, size.y - close.y)};
  return {corner, corner + close};
}

// The first side's pieces are capitals and the second's are small, so that the map reads without colour.
// A piece takes its initial if that is free, or else another letter of its name, or else any.
std::map<std::uint32_t, char> piece_letters(const wire::View& view) {
  std::map<std::uint32_t, char> letters;
  std::set<char> used;

  const auto give_letter = [&](const wire::Piece& piece, const std::string& wishes) {
    for (const char wish : lower_case(wishes)) {
      const char letter = piece.side() == 0 ? static_cast<char>(wish - 'a' + 'A') : wish;
      if (wish >= 'a' && wish <= 'z' && !letters.contains(piece.id()) && used.insert(letter).second) {
        letters[piece.id()] = letter;
      }
    }
  };

  for (const wire::Piece& piece : view.pieces()) {
    give_letter(piece, piece.name().substr(0, 1));
  }
  for (const wire::Piece& piece : view.pieces()) {
    give_letter(piece, piece.name() + "abcdefghijklmnopqrstuvwxyz");
    letters.try_emplace(piece.id(), piece.side() == 0 ? '@' : '$');
  }
  return letters;
}

class MapDrawing {
 public:
  MapDrawing(const Game& game, int columns, int rows, std::optional<Point> centre)
      : game_(game), columns_(columns), canvas_(window_on(game.table, centre), columns, rows) {}

  Lines draw() {
    if (game_.table.ground() == "sea") {
      draw_island();
    } else {
      draw_terrain();
    }
    draw_area_borders();
    if (game_.view().setting_up()) {
      draw_zones();
    }

    // Pieces stand around an area's number, but an objective's gives way to them.
    draw_area_numbers();
    const Lines pieces_key = draw_pieces();
    const Lines sightings_key = draw_last_sightings();
    draw_objectives();

    Lines lines = canvas_.lines();
    lines.emplace_back(fmt::format("  Points are east,south. A column is {} in.", inches_text(canvas_.column_width())),
                       Style::faint);
    append(lines, key_);
    append(lines, pieces_key);
    append(lines, sightings_key);
    return lines;
  }

 private:
  void draw_terrain() {
    Lines key;
    for (const TerrainLook& look : terrain_looks) {
      bool any = false;
      for (const wire::Feature& feature : game_.table.features()) {
        if (feature.kind() == look.kind) {
          draw_feature(feature, look);
          any = true;
        }
      }
      if (any) {
        key.push_back(Line({&look.ink.glyph, 1}, look.ink.style).add(" ").add(look.name));
      }
    }
    append(key_, flowed(key, columns_));
  }

  void draw_feature(const wire::Feature& feature, const TerrainLook& look) {
    if (look.filled) {
      canvas_.fill(points_of(feature.points()), look.ink);
    } else {
      canvas_.stroke(points_of(feature.points()), look.ink, std::clamp(feature.width(), 0, 100 * inch));
    }
  }

  // Its terrain is only paint, and would hide the borders.
  void draw_island() {
    // The last row and column may reach past the table.
    const Point far = window_on(game_.table, {}).south_east + Point{canvas_.column_width(), 2 * canvas_.column_width()};
    canvas_.fill(std::array<Point, 4>{{{0, 0}, {far.x, 0}, far, {0, far.y}}}, {'~', Style::water});
    for (const wire::Area& area : game_.table.areas()) {
      canvas_.fill(points_of(area.outline().points()), {});
    }
  }

  void draw_area_borders() {
    for (const wire::Area& area : game_.table.areas()) {
      canvas_.outline(points_of(area.outline().points()), {'.', Style::faint});
    }
  }

  void draw_area_numbers() {
    Lines key;
    for (const wire::Area& area : game_.table.areas()) {
      const std::string number = fmt::format("[{}]", area.id());
      if (canvas_.place(near_table(area.centre()), number, Style::plain)) {
        const std::string features = features_of(area, game_);
        key.push_back(
            Line(number).add(" ").add(area.name()).add(features.empty() ? "" : " (" + features + ")", Style::prize));
      }
    }
    append(key_, flowed(key, columns_));
  }

  void draw_zones() {
    Lines key;
    for (const wire::Zone& zone : game_.table.zones()) {
      const std::vector<Point> corners = points_of(zone.outline().points());
      const Window bounds = bounds_of(corners);
      canvas_.outline(corners, {':', side_style(zone.side())});
      key.push_back(
          Line(":", side_style(zone.side()))
              .add(fmt::format(" {} sets up within {} to {}", game_.side_name(zone.side()),
                               point_text(to_wire(bounds.north_west)), point_text(to_wire(bounds.south_east)))));
    }
    append(key_, flowed(key, columns_));
  }

  void draw_objectives() {
    Lines key;
    for (int index = 0; index < game_.table.objectives_size(); ++index) {
      const wire::Objective& objective = game_.table.objectives(index);
      const Point middle = middle_of(points_of(objective.outline().points()));
      const std::string number = std::to_string(index + 1);
      if (canvas_.place(middle, number, Style::prize)) {
        key.push_back(Line(number, Style::prize)
                          .add(fmt::format(" {} ({}", objective.name(), counted(objective.points(), "point")))
                          .add(holder_of(index))
                          .add(")"));
      }
    }
    append(key_, flowed(key, columns_));
  }

  Line holder_of(int objective) const {
    if (objective >= game_.view().holdings_size() || !game_.view().holdings(objective).has_side()) {
      return {};
    }
    const std::uint32_t side = game_.view().holdings(objective).side();
    return Line(", held by ").add(game_.side_name(side), side_style(side));
  }

  // Gives their part of the key.
  Lines draw_pieces() {
    const std::map<std::uint32_t, char> letters = piece_letters(game_.view());

    std::map<std::uint32_t, Lines> key_of_side;
    for (const wire::Piece& piece : game_.view().pieces()) {
      const std::string letter(1, letters.at(piece.id()));
      const auto at = position_of(piece, game_.table);
      if (at && canvas_.place(near_table(to_wire(*at)), letter, side_style(piece.side()))) {
        key_of_side[piece.side()].push_back(
            Line(letter, side_style(piece.side()))
                .add(fmt::format(" {} {}", piece.name(), whereabouts(piece, game_.table))));
      }
    }

    Lines lines;
    for (const auto& [side, key] : key_of_side) {
      append(lines, flowed(key, columns_, Line(game_.side_name(side) + ":", side_style(side))));
    }
    return lines;
  }

  // Gives their part of the key.
  Lines draw_last_sightings() {
    Lines key;
    for (const wire::Mark& mark : game_.view().marks()) {
      if (mark.role() == "last-seen" && !mark.points().empty() &&
          canvas_.place(near_table(mark.points(0)), "?", Style::warning)) {
        key.push_back(
            Line("?", Style::warning).add(fmt::format(" {} at {}", mark.label(), point_text(mark.points(0)))));
      }
    }
    return flowed(key, columns_, Line("Last seen:", Style::warning));
  }

  const Game& game_;
  int columns_;
  Canvas canvas_;
  Lines key_;
};

}  // namespace

Lines draw_map(const Game& game, int columns, int rows, std::optional<Point> centre) {
  return MapDrawing(game, columns, rows, centre).draw();
}

}  // namespace sandtable::terminal

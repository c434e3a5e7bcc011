#include "scenarios/placing.hpp"

#include <algorithm>
#include <map>

#include "common/refusal.hpp"
#include "common/text.hpp"
#include "rules/terrain/geometry.hpp"
#include "rules/terrain/ground.hpp"
#include "scenarios/checks.hpp"
#include "scenarios/editor_kit.hpp"
#include "scenarios/field_facts.hpp"
#include "scenarios/vocabulary.hpp"

namespace sandtable::scenarios {
namespace {

using terrain::Box;

// A draft's points may lie anywhere.
Point point_on_table(const wire::Table& table, const wire::Point& point) {
  return {std::clamp(point.x(), 0, table.width()), std::clamp(point.y(), 0, table.depth())};
}

Point middle_of_box(const Box& box) {
  return {(box.least.x + box.most.x) / 2, (box.least.y + box.most.y) / 2};
}

terrain::Polygon corners_of_box(const Box& box) {
  return {box.least, {box.most.x, box.least.y}, box.most, {box.least.x, box.most.y}};
}

// A piece of the draft's rules, with the width of its base.
terrain::Walker walker_to_place(const wire::Draft& draft) {
  // Until a faulty house rule is mended, the book's value stands.
  Findings ignored;
  const rules::HouseValues values = check_house_rules(draft, kit_of(draft.system()), ignored);
  return {.base_width = field_numbers_for(draft.system(), values).base,
          .on_foot = !is_played_with_units(draft.system())};
}

bool is_finished_hindrance(const wire::Feature& feature) {
  const KindOfTerrain* kind = terrain_of_kind(feature.kind());
  if (kind == nullptr || kind->kind == wire::TERRAIN_KIND_ROAD) {
    return false;
  }

  const bool is_solid = kind->kind == wire::TERRAIN_KIND_OBSTACLE || kind->kind == wire::TERRAIN_KIND_BUILDING ||
                        kind->kind == wire::TERRAIN_KIND_WATER;
  return kind->is_line ? feature.points_size() >= 2 : is_solid && feature.points_size() >= 3;
}

wire::Table hindrances_on(const wire::Table& table) {
  wire::Table kept;
  kept.set_width(table.width());
  kept.set_depth(table.depth());

  for (const wire::Feature& feature : table.features()) {
    if (is_finished_hindrance(feature)) {
      wire::Feature& copy = *kept.add_features();
      copy.set_kind(feature.kind());
      for (const wire::Point& point : feature.points()) {
        *copy.add_points() = to_wire(terrain::brought_in_range(from_wire(point)));
      }
    }
  }
  return kept;
}

// Empty if the side has no sound zone.
terrain::Polygon set_up_zone(const wire::Table& table, std::uint32_t side) {
  terrain::Polygon corners;
  if (const wire::Outline* zone = sound_zone_of(table, side)) {
    for (const wire::Point& corner : zone->points()) {
      corners.push_back(from_wire(corner));
    }
  }
  return corners;
}

// The way into the table from the edge that the side's zone or pieces are nearest, if it has either.
std::optional<Point> way_forward(const wire::Draft& draft, std::uint32_t side) {
  const wire::Table& table = draft.table();
  terrain::Polygon points = set_up_zone(table, side);
  if (points.empty()) {
    for (const wire::DraftPiece& piece : draft.sides(static_cast<int>(side)).pieces()) {
      if (piece.has_at()) {
        points.push_back(point_on_table(table, piece.at()));
      }
    }
  }
  if (points.empty()) {
    return std::nullopt;
  }

  const Point inward = Point{table.width() / 2, table.depth() / 2} - middle_of_box(Box::around(points));
  if (std::int64_t{std::abs(inward.x)} * table.depth() >= std::int64_t{std::abs(inward.y)} * table.width()) {
    return Point{inward.x >= 0 ? 1 : -1, 0};
  }
  return Point{0, inward.y >= 0 ? 1 : -1};
}

// The ground on which one side is drawn up.
class Parade {
 public:
  Parade(const wire::Draft& draft, std::uint32_t side)
      : walker_(walker_to_place(draft)),
        ground_(hindrances_on(draft.table()), numbers_with_room(walker_.base_width)),
        table_(Box{{}, {draft.table().width(), draft.table().depth()}}.grown(-walker_.base_width / 2)),
        forward_(way_forward(draft, side).value_or(Point{} - way_forward(draft, 1 - side).value_or(unopposed(side)))),
        home_(set_up_zone(draft.table(), side)) {
    if (home_.empty()) {
      home_ = corners_of_box(strip_along_edge());
    }
    const Box around = Box::around(home_).grown(-walker_.base_width / 2);
    home_box_ = Box::around(terrain::Segment{brought_in(around.least), brought_in(around.most)});
  }

  Length base() const { return walker_.base_width; }
  bool is_at_home(Point at) const { return terrain::encloses(home_, at) && can_stand(at); }

  std::vector<Point> spots_at_home() const {
    return spots_in(home_box_, [this](Point at) { return is_at_home(at); });
  }
  std::vector<Point> spots_anywhere() const {
    return spots_in(table_, [this](Point at) { return can_stand(at); });
  }

  // Each team has an equal share of the front, and stands in ranks in the middle of it.
  Point place_in_ranks(int team, int teams, int man, int men, Length pitch) const {
    constexpr int most_abreast = 5;
    const Point across{std::abs(forward_.y), std::abs(forward_.x)};
    const Point size = home_box_.most - home_box_.least;
    const auto front = static_cast<Length>(terrain::dot(size, across)) + pitch;
    const auto most_ranks = static_cast<int>(std::abs(terrain::dot(size, forward_))) / pitch + 1;

    const int with_gap = std::min(most_abreast, (front / teams - pitch / 2) / pitch);
    const int abreast = std::clamp(std::max(with_gap, (men + most_ranks - 1) / most_ranks), 1, men);
    const int ranks = (men + abreast - 1) / abreast;

    const Length aside =
        to_quarter(front * (2 * team + 1 - teams) / (2 * teams)) + pitch * (2 * (man % abreast) + 1 - abreast) / 2;
    const Length ahead = pitch * (ranks - 1 - 2 * (man / abreast)) / 2;
    const Point middle = middle_of_box(home_box_);
    return {to_quarter(middle.x) + across.x * aside + forward_.x * ahead,
            to_quarter(middle.y) + across.y * aside + forward_.y * ahead};
  }

 private:
  static Length to_quarter(Length length) { return length - length % (inch / 4); }

  // With nothing to go by, the first side has the west.
  static Point unopposed(std::uint32_t side) { return {side == 0 ? -1 : 1, 0}; }

  static terrain::TerrainNumbers numbers_with_room(Length base_width) {
    terrain::TerrainNumbers numbers = terrain::book_terrain_numbers();
    numbers.clearance = std::max(base_width, inch) / 2;
    return numbers;
  }

  Point brought_in(Point at) const {
    return {std::clamp(at.x, table_.least.x, table_.most.x), std::clamp(at.y, table_.least.y, table_.most.y)};
  }

  Box strip_along_edge() const {
    const Point size = table_.most - table_.least;
    const auto deep = std::min(4 * inch + 3 * base(), static_cast<Length>(std::abs(terrain::dot(size, forward_))) / 3);
    const Point step{forward_.x * deep, forward_.y * deep};
    return {
        brought_in(table_.least + Point{forward_.x < 0 ? size.x + step.x : 0, forward_.y < 0 ? size.y + step.y : 0}),
        brought_in(table_.most + Point{forward_.x > 0 ? step.x - size.x : 0, forward_.y > 0 ? step.y - size.y : 0})};
  }

  bool can_stand(Point at) const { return table_.overlaps(Box::around(at)) && !ground_.why_not_stand(walker_, at); }

  // A large box is searched more coarsely, so that the work is bounded.
  template <typename Wanted>
  std::vector<Point> spots_in(const Box& box, const Wanted& is_wanted) const {
    constexpr std::int64_t most_spots = 10'000;
    const Point size = box.most - box.least;
    Length step = base() / 2;
    while (std::int64_t{size.x / step + 1} * (size.y / step + 1) > most_spots) {
      step *= 2;
    }

    std::vector<Point> spots;
    for (Length y = box.least.y; y <= box.most.y; y += step) {
      for (Length x = box.least.x; x <= box.most.x; x += step) {
        if (is_wanted(Point{x, y})) {
          spots.push_back({x, y});
        }
      }
    }
    return spots;
  }

  terrain::Walker walker_;
  terrain::Ground ground_;
  Box table_;
  Point forward_;
  terrain::Polygon home_;
  Box home_box_;
};

// The room that is left for pieces that keep `pitch` apart.
struct FreeRoom {
  Length pitch = 0;
  std::vector<Point> spots;
  std::vector<Point> taken;

  bool crowds(Point one, Point other) const { return within(one, other, pitch - 1); }

  bool is_free(Point at) const {
    return std::ranges::none_of(taken, [&](Point other) { return crowds(at, other); });
  }

  void take(Point at) {
    taken.push_back(at);
    std::erase_if(spots, [&](Point spot) { return crowds(at, spot); });
  }

  Point nearest_to(Point wanted) const {
    return std::ranges::min(spots, {}, [&](Point spot) { return distance_squared(spot, wanted); });
  }
};

// Places as many as there is room for, and gives the number left. A newcomer to a team that is on the table joins it.
int draw_up(wire::Draft& draft, std::uint32_t side, const Parade& parade, FreeRoom room) {
  for (const wire::DraftSide& force : draft.sides()) {
    for (const wire::DraftPiece& piece : force.pieces()) {
      if (piece.has_at()) {
        room.take(point_on_table(draft.table(), piece.at()));
      }
    }
  }

  std::map<std::uint32_t, std::vector<wire::DraftPiece*>> teams;
  for (wire::DraftPiece& piece : *draft.mutable_sides(static_cast<int>(side))->mutable_pieces()) {
    teams[piece.team()].push_back(&piece);
  }

  int left = 0;
  int team = 0;
  for (const auto& [number, men] : teams) {
    const auto comrade = std::ranges::find_if(men, &wire::DraftPiece::has_at);
    for (int man = 0; man < std::ssize(men); ++man) {
      if (men[man]->has_at()) {
        continue;
      }

      const Point wanted = comrade != men.end() ? point_on_table(draft.table(), (*comrade)->at())
                                                : parade.place_in_ranks(team, static_cast<int>(teams.size()), man,
                                                                        static_cast<int>(men.size()), room.pitch);
      if (room.spots.empty()) {
        ++left;
      } else {
        room.take(room.is_free(wanted) && parade.is_at_home(wanted) ? wanted : room.nearest_to(wanted));
        *men[man]->mutable_at() = to_wire(room.taken.back());
        men[man]->clear_on_roof();
      }
    }
    ++team;
  }
  return left;
}

void require_placeable(const wire::Draft& draft) {
  require(has_sound_size(draft.table()), "Give the table a width and a depth from {} to {} inches first.",
          shortest_table_side / inch, longest_table_side / inch);
  require(draft.sides_size() == 2, "A scenario needs two sides.");
  require_counts(draft);
}

}  // namespace

int place_pieces(wire::Draft& draft, std::uint32_t side) {
  require_placeable(draft);
  const Parade parade(draft, side);
  const std::vector<Point> spots = parade.spots_at_home();
  wire::DraftSide& force = *draft.mutable_sides(static_cast<int>(side));
  const wire::DraftSide before = force;

  // They close up until all fit.
  int outside = 0;
  for (const Length pitch : {parade.base() + inch, parade.base() + inch / 2, parade.base()}) {
    force = before;
    outside = draw_up(draft, side, parade, {pitch, spots});
    if (outside == 0) {
      return 0;
    }
  }

  if (const int left = draw_up(draft, side, parade, {parade.base(), parade.spots_anywhere()}); left > 0) {
    force = before;
    refuse("The table has no room for {} of {}. Make it larger, or clear some of its terrain.", counted(left, "piece"),
           in_quotes(force.name()));
  }
  return outside;
}

}  // namespace sandtable::scenarios

#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "common/length.hpp"
#include "rules/terrain/geometry.hpp"
#include "rules/terrain/terrain_numbers.hpp"
#include "wire/table.pb.h"

namespace sandtable::terrain {

// Where a piece is.
struct Place {
  Point at;
  bool on_roof = false;
};

// One end of a line of sight.
struct Head {
  Place place;

  // Above the ground or roof beneath.
  Length height = 0;
};

// All that the terrain has to say about fire between a near place and a far one, for heads at three heights.
// If there is no sight at any of them, nothing else is set.
struct Sightline {
  static constexpr int height_count = 3;
  using Heights = std::array<Length, height_count>;

  std::uint16_t sight : 9 = 0;
  bool near_has_cover : 1 = false;
  bool far_has_cover : 1 = false;
  bool near_has_rest : 1 = false;
  bool far_has_rest : 1 = false;

  // These take indexes of the heights.
  static unsigned bit_for(int near, int far) { return 1U << (near * height_count + far); }
  bool is_clear(int near, int far) const { return (sight & bit_for(near, far)) != 0; }
};

struct Base {
  Point at;
  Length width = 0;
};

// A piece that is about to move, and the pieces on its level.
struct Walker {
  Place from;
  Length base_width = 0;
  Length allowance = 0;

  // Only men use doors and windows, and enter buildings.
  bool on_foot = true;

  // It passes through friends but not enemies, and stops on neither.
  std::vector<Base> friends;
  std::vector<Base> enemies;
};

struct Route {
  // From the start to the end.
  std::vector<Point> points;

  // Its length, with what the terrain adds.
  Length cost = 0;

  // The walls, hedges, doors, windows and walls of buildings that it crosses.
  int crossings = 0;
};

class Landscape;

// A free table, made ready for questions of sight, cover and moving. It never changes, and threads may share it.
class Ground {
 public:
  Ground(const wire::Table& table, const TerrainNumbers& numbers);
  ~Ground();

  // Sight. `sees` is mutual.
  bool sees(const Head& one, const Head& other) const;
  bool gives_cover(const Place& target, const Place& firer) const;

  // Whether a man who kneels or lies there has a window, low wall or roof edge to rest his weapon on.
  bool gives_rest(const Place& firer, const Place& target) const;

  // The answers of those three at once, in a fraction of their time.
  Sightline sightline(const Place& near, const Place& far, const Sightline::Heights& heights) const;

  // Where the viewer would see a head of that height. It is for drawing.
  wire::Region field_of_view(const Head& viewer, Length target_height) const;

  // Why the walker cannot end a move there, as a sentence: "That is in the water." Nothing if it can.
  std::optional<std::string> why_not_stand(const Walker& walker, Point at) const;

  // The cheapest route within the allowance, to a point where the walker can stand. On a roof it stays on that roof.
  std::optional<Route> route(const Walker& walker, Point to) const;

  // What the straight line to such a point costs, whatever the allowance. No route there costs more.
  std::optional<Length> straight_cost(const Walker& walker, Point to) const;

  // For a walker whose base touches something that it may cross: the route straight over that one thing to a point
  // just beyond it, whatever it costs. Nothing if `to` is no such point.
  std::optional<Route> clamber(const Walker& walker, Point to) const;

  // The last point of the straight line to `to` at which the walker can stop, whatever it costs to get there.
  Point furthest_straight(const Walker& walker, Point to) const;

  // The points that `route` reaches and, if asked, those that `clamber` does. It is for drawing.
  wire::Region reach(const Walker& walker, bool with_clambering = false) const;

  // Buildings. A building is named by its index among the table's features.
  std::optional<int> building_at(Point at) const;
  bool has_flat_roof(int building) const;
  bool is_near_building(Point at, int building, Length limit) const;

  // Whether the straight line meets a high wall, or a door or window in one that `from` is not at.
  bool high_wall_between(Point from, Point to) const;

  // The last point of the straight line before it meets such a wall or leaves the table; `to` if it does neither.
  Point short_of_high_wall(Point from, Point to) const;

  // Whether a high wall, a building's wall or a roof lies between a burst and a man.
  bool shields(const Place& burst, const Place& man) const;

  bool is_on_table(Point at) const;

  // "in Finn's house", "on the roof of Khril Manor", "in the woods", "in the open".
  std::string describe(const Place& place) const;

 private:
  std::unique_ptr<const Landscape> landscape_;
};

// An outline, made ready to be asked about many points. Its edge counts as inside.
class Enclosure {
 public:
  explicit Enclosure(const wire::Outline& outline);

  bool contains(Point point) const { return bounds_.overlaps(Box::around(point)) && encloses(corners_, point); }

 private:
  Polygon corners_;
  Box bounds_;
};

inline bool contains(const wire::Outline& outline, Point point) {
  return Enclosure(outline).contains(point);
}

// Whether the point is within `limit` of the segment, exactly.
bool near_segment(Point point, Point from, Point to, Length limit);

}  // namespace sandtable::terrain

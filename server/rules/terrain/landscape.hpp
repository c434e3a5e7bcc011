#pragma once

#include <string>
#include <vector>

#include "rules/terrain/box_tree.hpp"
#include "rules/terrain/geometry.hpp"
#include "rules/terrain/ground.hpp"

namespace sandtable::terrain {

enum class Kind { low_wall, hedge, high_wall, door, window, road, obstacle, building, hill, woods, rough, water };

inline bool is_opening(Kind kind) {
  return kind == Kind::door || kind == Kind::window;
}

inline bool is_slow(Kind kind) {
  return kind == Kind::woods || kind == Kind::rough;
}

// A feature with an outline, or one straight length of a road.
struct Patch {
  Kind kind = Kind::rough;
  int feature = 0;
  std::string name;
  Polygon outline;
  Length height = 0;

  // Of a building. The level is above the table, and is the same all over even on a slope.
  bool flat_roof = false;
  std::int64_t roof_level = 0;

  // Of a road.
  Segment centre_line;
  Length half_width = 0;

  Box box() const { return Box::around(outline); }
};

// One straight length of a wall, hedge, door or window, or of the outline of an obstacle, building, hill or water.
struct Edge {
  Segment line;
  Kind kind = Kind::high_wall;
  Length height = 0;

  // What it is the outline of, if anything.
  const Patch* patch = nullptr;

  Box box() const { return Box::around(line); }
};

// Where a line passes over a patch.
struct Passage {
  Span span;
  const Patch* patch = nullptr;
};

// The line cut at each end of each passage, so that a part is wholly in a passage or wholly out of it.
std::vector<Span> cut_at(const std::vector<Passage>& passages);

// Those that one line touches, in no particular order.
using EdgesMet = std::vector<const Edge*>;

// What is under and around a place.
struct Footing {
  Point at;

  // Of the ground or roof, above the table.
  std::int64_t level = 0;

  // The building that it is in, or the one that it is on.
  const Patch* room = nullptr;
  const Patch* roof = nullptr;
};

// A table's features as edges and patches, to be found by where they are.
class Landscape {
 public:
  Landscape(const wire::Table& table, const TerrainNumbers& numbers);

  // Edges point at patches.
  Landscape(const Landscape&) = delete;
  Landscape& operator=(const Landscape&) = delete;

  const TerrainNumbers& numbers() const { return numbers_; }
  const Box& bounds() const { return bounds_; }
  const BoxTree<Edge>& edges() const { return edges_; }
  const BoxTree<Patch>& patches() const { return patches_; }

  bool is_on_table(Point at) const { return bounds_.overlaps(Box::around(at)); }

  // Of several, the last in the table's list.
  const Patch* patch_at(Point at, Kind kind) const;

  // Null if that feature is no building.
  const Patch* building(int feature) const;

  Footing footing(const Place& place) const;

  EdgesMet edges_met(const Segment& line) const;

  // Whether a man at `at` is near enough to a door, a window or a building's wall to look through it.
  bool is_at_window(Point at, const Edge& edge) const { return is_within(at, edge.line, numbers_.window_distance); }

  template <typename Wanted>
  std::vector<Passage> passages(const Segment& line, const Wanted& is_wanted) const {
    std::vector<Passage> found;
    patches_.each(Vicinity(line), [&](const Patch& patch) {
      if (is_wanted(patch.kind)) {
        for (const Span& span : parts_inside(line, patch.outline)) {
          found.push_back({span, &patch});
        }
      }
    });
    return found;
  }

 private:
  TerrainNumbers numbers_;
  Box bounds_;
  BoxTree<Patch> patches_;
  BoxTree<Edge> edges_;
};

}  // namespace sandtable::terrain

#pragma once

// Plane geometry in integers. Nothing overflows while points lie within `farthest` of the origin, each way.

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "common/length.hpp"

namespace sandtable::terrain {

inline constexpr Length farthest = 1200 * inch;

struct Segment {
  Point from;
  Point to;

  Point direction() const { return to - from; }
};

using Polygon = std::vector<Point>;

inline Segment edge_of(const Polygon& polygon, std::size_t index) {
  return {polygon[index], polygon[index + 1 == polygon.size() ? 0 : index + 1]};
}

// Upright, with its edges.
struct Box {
  Point least;
  Point most;

  static Box around(Point point) { return {point, point}; }
  static Box around(const Segment& line) { return around(line.from).joined(around(line.to)); }
  static Box around(const Polygon& polygon);

  Box joined(const Box& other) const {
    return {{std::min(least.x, other.least.x), std::min(least.y, other.least.y)},
            {std::max(most.x, other.most.x), std::max(most.y, other.most.y)}};
  }

  Box grown(Length margin) const { return {least - Point{margin, margin}, most + Point{margin, margin}}; }

  bool overlaps(const Box& other) const {
    return least.x <= other.most.x && other.least.x <= most.x && least.y <= other.most.y && other.least.y <= most.y;
  }
};

// How far along a segment something is, from 0 to `whole_way`. A step is far less than a hundredth of an inch.
using Share = std::int64_t;

inline constexpr Share whole_way = Share{1} << 24;

// A part of a segment, with both its ends.
struct Span {
  Share start = 0;
  Share end = 0;

  bool holds(Share share) const { return start <= share && share <= end; }
  bool holds(const Span& other) const { return start <= other.start && other.end <= end; }
};

// Positive when `b` points to the right of `a`.
inline std::int64_t cross(Point a, Point b) {
  return std::int64_t{a.x} * b.y - std::int64_t{a.y} * b.x;
}

inline std::int64_t dot(Point a, Point b) {
  return std::int64_t{a.x} * b.x + std::int64_t{a.y} * b.y;
}

// That share of an amount, to the nearest whole number.
inline std::int64_t share_of(std::int64_t amount, Share share) {
  return (amount * share + whole_way / 2) >> 24;
}

Point brought_in_range(Point point);

Point point_at(const Segment& line, Share share);

// How far along the segment its nearest point to `point` is.
Share nearest_share(const Segment& line, Point point);

// A direction, from which to step a given length ahead and to the right.
class Heading {
 public:
  static constexpr Length unit = 1 << 14;

  explicit Heading(Point direction) : ahead_(along({}, direction, unit)) {}

  // A line `unit` long.
  Point ahead() const { return ahead_; }

  Point step(Point from, Length ahead, Length right) const;

 private:
  Point ahead_;
};

// At `limit` or nearer, and strictly nearer.
bool is_within(Point point, const Segment& line, Length limit);
bool is_nearer(Point point, const Segment& line, Length limit);
bool is_nearer(const Segment& one, const Segment& other, Length limit);

// Whether they have any point in common.
bool touches(const Segment& one, const Segment& other);

// The part of `line` that lies on `other`: one point, unless they run together.
std::optional<Span> touching_part(const Segment& line, const Segment& other);

// Whether `line` touches `other` within `limit` of its own start, exactly.
bool touches_within(const Segment& line, const Segment& other, Length limit);

// Its edge counts as inside.
bool encloses(const Polygon& polygon, Point point);

// The parts of the line that are in the polygon or on its edge, in order and apart.
std::vector<Span> parts_inside(const Segment& line, const Polygon& polygon);

// The outline of a strip along the line. Its ends are rounded, so that two strips leave no gap at a bend.
Polygon band_around(const Segment& centre_line, Length half_width);

bool is_clockwise(const Polygon& polygon);

}  // namespace sandtable::terrain

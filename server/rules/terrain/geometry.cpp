#include "rules/terrain/geometry.hpp"

#include <compare>

namespace sandtable::terrain {
namespace {

__extension__ using Wide = __int128;

// 1 to the right of the line, -1 to its left, and 0 on it.
int side_of(const Segment& line, Point point) {
  const std::int64_t turn = cross(line.direction(), point - line.from);
  return static_cast<int>(turn > 0) - static_cast<int>(turn < 0);
}

// A fraction as a share. Whatever is off either end comes out one step beyond that end.
Share to_share(std::int64_t part, std::int64_t whole) {
  if (whole < 0) {
    return to_share(-part, -whole);
  }
  if (part < 0) {
    return -1;
  }
  return part > whole ? whole_way + 1 : part * whole_way / whole;
}

// The two must not be parallel.
Share crossing_share(const Segment& line, const Segment& other) {
  return to_share(cross(other.from - line.from, other.direction()), cross(line.direction(), other.direction()));
}

std::strong_ordering compare_distance(Point point, const Segment& line, Length limit) {
  const std::int64_t limit_squared = std::int64_t{limit} * limit;
  const std::int64_t length_squared = distance_squared(line.from, line.to);
  const std::int64_t ahead = dot(line.direction(), point - line.from);
  if (ahead <= 0) {
    return distance_squared(point, line.from) <=> limit_squared;
  }
  if (ahead >= length_squared) {
    return distance_squared(point, line.to) <=> limit_squared;
  }

  const Wide aside = cross(line.direction(), point - line.from);
  return aside * aside <=> Wide{limit_squared} * length_squared;
}

// Adds the parts inside of a line that is moved a hair to one side, so that it meets no corner.
void add_parts_beside(const Segment& line, int side, const Polygon& polygon, std::vector<Span>& parts) {
  std::vector<Share> crossings;
  bool was_beyond = side_of(line, polygon.front()) == side;
  for (std::size_t index = 0; index < polygon.size(); ++index) {
    const Segment edge = edge_of(polygon, index);
    const bool is_beyond = side_of(line, edge.to) == side;
    if (is_beyond != was_beyond) {
      crossings.push_back(crossing_share(line, edge));
    }
    was_beyond = is_beyond;
  }

  std::sort(crossings.begin(), crossings.end());
  for (std::size_t index = 0; index + 1 < crossings.size(); index += 2) {
    const Span part{std::max<Share>(crossings[index], 0), std::min(crossings[index + 1], whole_way)};
    if (part.start <= part.end) {
      parts.push_back(part);
    }
  }
}

void join_overlapping(std::vector<Span>& parts) {
  std::sort(parts.begin(), parts.end(), [](const Span& a, const Span& b) { return a.start < b.start; });

  std::size_t kept = 0;
  for (const Span part : parts) {
    if (kept > 0 && part.start <= parts[kept - 1].end) {
      parts[kept - 1].end = std::max(parts[kept - 1].end, part.end);
    } else {
      parts[kept++] = part;
    }
  }
  parts.resize(kept);
}

}  // namespace

Box Box::around(const Polygon& polygon) {
  Box box = around(polygon.front());
  for (const Point corner : polygon) {
    box = box.joined(around(corner));
  }
  return box;
}

Point brought_in_range(Point point) {
  return {std::clamp(point.x, -farthest, farthest), std::clamp(point.y, -farthest, farthest)};
}

Point point_at(const Segment& line, Share share) {
  const Point direction = line.direction();
  return line.from +
         Point{static_cast<Length>(share_of(direction.x, share)), static_cast<Length>(share_of(direction.y, share))};
}

Share nearest_share(const Segment& line, Point point) {
  if (line.from == line.to) {
    return 0;
  }
  const Share share = to_share(dot(line.direction(), point - line.from), distance_squared(line.from, line.to));
  return std::clamp<Share>(share, 0, whole_way);
}

Point Heading::step(Point from, Length ahead, Length right) const {
  const auto scaled = [](std::int64_t amount) { return static_cast<Length>(share_of(amount, whole_way / unit)); };
  const Point rightwards{-ahead_.y, ahead_.x};
  return from + Point{scaled(std::int64_t{ahead_.x} * ahead + std::int64_t{rightwards.x} * right),
                      scaled(std::int64_t{ahead_.y} * ahead + std::int64_t{rightwards.y} * right)};
}

bool is_within(Point point, const Segment& line, Length limit) {
  return std::is_lteq(compare_distance(point, line, limit));
}

bool is_nearer(Point point, const Segment& line, Length limit) {
  return std::is_lt(compare_distance(point, line, limit));
}

bool is_nearer(const Segment& one, const Segment& other, Length limit) {
  return touches(one, other) || is_nearer(one.from, other, limit) || is_nearer(one.to, other, limit) ||
         is_nearer(other.from, one, limit) || is_nearer(other.to, one, limit);
}

bool touches(const Segment& one, const Segment& other) {
  return side_of(one, other.from) * side_of(one, other.to) <= 0 &&
         side_of(other, one.from) * side_of(other, one.to) <= 0 && Box::around(one).overlaps(Box::around(other));
}

std::optional<Span> touching_part(const Segment& line, const Segment& other) {
  if (!touches(line, other)) {
    return std::nullopt;
  }
  if (cross(line.direction(), other.direction()) != 0) {
    const Share share = crossing_share(line, other);
    return Span{share, share};
  }

  const Share first = nearest_share(line, other.from);
  const Share second = nearest_share(line, other.to);
  return Span{std::min(first, second), std::max(first, second)};
}

bool touches_within(const Segment& line, const Segment& other, Length limit) {
  if (!touches(line, other)) {
    return false;
  }

  const Wide whole = cross(line.direction(), other.direction());
  if (whole == 0) {
    return is_within(line.from, other, limit);
  }
  const Wide part = cross(other.from - line.from, other.direction());
  return part * part * distance_squared(line.from, line.to) <= whole * whole * limit * limit;
}

bool encloses(const Polygon& polygon, Point point) {
  bool inside = false;
  for (std::size_t index = 0; index < polygon.size(); ++index) {
    const Segment edge = edge_of(polygon, index);
    if (point.y < std::min(edge.from.y, edge.to.y) || point.y > std::max(edge.from.y, edge.to.y)) {
      continue;
    }

    const int side = side_of(edge, point);
    if (side == 0 && Box::around(edge).overlaps(Box::around(point))) {
      return true;
    }
    const bool ends_south = edge.to.y > point.y;
    if (ends_south != (edge.from.y > point.y) && ends_south == (side > 0)) {
      inside = !inside;
    }
  }
  return inside;
}

std::vector<Span> parts_inside(const Segment& line, const Polygon& polygon) {
  std::vector<Span> parts;
  if (line.from == line.to) {
    if (encloses(polygon, line.from)) {
      parts.push_back({0, whole_way});
    }
    return parts;
  }

  add_parts_beside(line, 1, polygon, parts);

  // A line through a corner may graze the polygon on its other side.
  if (std::any_of(polygon.begin(), polygon.end(), [&](Point corner) { return side_of(line, corner) == 0; })) {
    add_parts_beside(line, -1, polygon, parts);
    join_overlapping(parts);
  }
  return parts;
}

Polygon band_around(const Segment& centre_line, Length half_width) {
  const Length slant = half_width * 707 / 1000;

  Polygon outline;
  for (const Segment& line : {centre_line, Segment{centre_line.to, centre_line.from}}) {
    const Heading heading(line.direction());
    for (const Point offset :
         {Point{0, -half_width}, {slant, -slant}, {half_width, 0}, {slant, slant}, {0, half_width}}) {
      outline.push_back(brought_in_range(heading.step(line.to, offset.x, offset.y)));
    }
  }
  return outline;
}

bool is_clockwise(const Polygon& polygon) {
  std::int64_t twice_area = 0;
  for (std::size_t index = 0; index < polygon.size(); ++index) {
    const Segment edge = edge_of(polygon, index);
    twice_area += cross(edge.from, edge.to);
  }
  return twice_area > 0;
}

}  // namespace sandtable::terrain

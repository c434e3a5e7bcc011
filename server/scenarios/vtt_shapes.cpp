#include "scenarios/vtt_shapes.hpp"

#include <array>
#include <cmath>
#include <map>

#include "rules/terrain/box_tree.hpp"

namespace sandtable::scenarios {
namespace {

// One of the table's four edges. Points here are in hundredths of an inch, but may lie too far off for a Length.
struct TableEdge {
  double VttPoint::*axis;
  double limit;
  double inward;

  bool admits(VttPoint point) const { return (point.*axis - limit) * inward >= 0; }

  VttPoint crossing(VttPoint inside, VttPoint outside) const {
    const double share = (limit - inside.*axis) / (outside.*axis - inside.*axis);
    VttPoint point{std::lerp(inside.x, outside.x, share), std::lerp(inside.y, outside.y, share)};
    point.*axis = limit;
    return point;
  }
};

std::array<TableEdge, 4> table_edges(Point corner) {
  return {{{&VttPoint::x, 0, 1},
           {&VttPoint::y, 0, 1},
           {&VttPoint::x, static_cast<double>(corner.x), -1},
           {&VttPoint::y, static_cast<double>(corner.y), -1}}};
}

VttPoint at_table_scale(VttPoint point, Length square) {
  return {std::round(point.x * square), std::round(point.y * square)};
}

Point nearest_whole_point(VttPoint point) {
  return {static_cast<Length>(std::lround(point.x)), static_cast<Length>(std::lround(point.y))};
}

void drop_repeated_points(std::vector<Point>& points) {
  points.erase(std::unique(points.begin(), points.end()), points.end());
}

// The places where lines end or turn. One that is settled never moves, so equal points always fare alike.
class MapJoints {
 public:
  explicit MapJoints(Length slack) : slack_(slack) {}

  void fix(Point point) { settled_.try_emplace({point.x, point.y}, point); }

  Point settle(Point point) {
    std::optional<Point> best;
    for (Length x = point.x - slack_; x <= point.x + slack_; ++x) {
      const auto end = settled_.upper_bound({x, point.y + slack_});
      for (auto joint = settled_.lower_bound({x, point.y - slack_}); joint != end; ++joint) {
        if (within(point, joint->second, slack_) &&
            (!best || distance_squared(point, joint->second) < distance_squared(point, *best))) {
          best = joint->second;
        }
      }
    }
    return settled_.try_emplace({point.x, point.y}, best.value_or(point)).first->second;
  }

 private:
  Length slack_;
  std::map<std::pair<Length, Length>, Point> settled_;
};

void join_ends_to_corners(std::vector<MapLine>& lines, Point corner, Length slack) {
  MapJoints joints(slack);
  for (const MapLine& line : lines) {
    for (std::size_t index = 0; index < line.points.size(); ++index) {
      const Point point = line.points[index];
      const bool is_at_edge = point.x == 0 || point.y == 0 || point.x == corner.x || point.y == corner.y;
      if (is_at_edge || (index > 0 && index + 1 < line.points.size())) {
        joints.fix(point);
      }
    }
  }

  for (MapLine& line : lines) {
    line.points.front() = joints.settle(line.points.front());
    line.points.back() = joints.settle(line.points.back());
    drop_repeated_points(line.points);
  }
  std::erase_if(lines, [](const MapLine& line) { return line.points.size() < 2; });
}

struct MapStretch {
  terrain::Segment line;

  terrain::Box box() const { return terrain::Box::around(line); }
};

// An end cannot always lie exactly on a slanting wall, so one that stops just short is carried just through.
void carry_ends_through_walls(std::vector<MapLine>& lines, Point corner, Length slack) {
  std::vector<MapStretch> all;
  std::map<std::pair<Length, Length>, int> uses;
  for (const MapLine& line : lines) {
    for (std::size_t index = 0; index < line.points.size(); ++index) {
      ++uses[{line.points[index].x, line.points[index].y}];
      if (index > 0) {
        all.push_back({{line.points[index - 1], line.points[index]}});
      }
    }
  }
  const terrain::BoxTree<MapStretch> stretches(std::move(all));

  const auto carry = [&](Point& end, Point before) {
    const Point beyond = along(end, before, -2 * slack);
    const auto is_missed = [&](const MapStretch& other) {
      return !terrain::touches({before, end}, other.line) && terrain::touches({before, beyond}, other.line);
    };
    if (uses[{end.x, end.y}] == 1 && stretches.any(terrain::Vicinity(end, 2 * slack), is_missed)) {
      end = {std::clamp(beyond.x, 0, corner.x), std::clamp(beyond.y, 0, corner.y)};
    }
  };
  for (MapLine& line : lines) {
    carry(line.points.front(), line.points[1]);
    carry(line.points.back(), line.points[line.points.size() - 2]);
  }
}

}  // namespace

std::optional<terrain::Segment> MapFrame::clipped(VttPoint from, VttPoint to) const {
  from = at_table_scale(from, square);
  to = at_table_scale(to, square);
  const bool has_length = from != to;

  for (const TableEdge& edge : table_edges(corner)) {
    if (!edge.admits(from) && !edge.admits(to)) {
      return std::nullopt;
    }
    if (!edge.admits(from)) {
      from = edge.crossing(to, from);
    } else if (!edge.admits(to)) {
      to = edge.crossing(from, to);
    }
  }

  const terrain::Segment part{nearest_whole_point(from), nearest_whole_point(to)};
  return has_length && part.from == part.to ? std::nullopt : std::optional(part);
}

terrain::Polygon MapFrame::clipped(const VttLine& outline) const {
  VttLine kept;
  for (const VttPoint point : outline) {
    kept.push_back(at_table_scale(point, square));
  }

  for (const TableEdge& edge : table_edges(corner)) {
    const VttLine before = std::exchange(kept, {});
    for (std::size_t index = 0; index < before.size(); ++index) {
      const VttPoint from = before[index];
      const VttPoint to = before[(index + 1) % before.size()];
      if (edge.admits(from)) {
        kept.push_back(from);
      }
      if (edge.admits(from) != edge.admits(to)) {
        kept.push_back(edge.admits(from) ? edge.crossing(from, to) : edge.crossing(to, from));
      }
    }
  }

  terrain::Polygon polygon(kept.size());
  std::ranges::transform(kept, polygon.begin(), nearest_whole_point);
  drop_repeated_points(polygon);
  if (polygon.size() > 1 && polygon.front() == polygon.back()) {
    polygon.pop_back();
  }

  std::int64_t twice_area = 0;
  for (std::size_t index = 0; index < polygon.size(); ++index) {
    const terrain::Segment edge = terrain::edge_of(polygon, index);
    twice_area += terrain::cross(edge.from, edge.to);
  }
  return twice_area == 0 ? terrain::Polygon() : polygon;
}

void MapFrame::close_joints(std::vector<MapLine>& lines) const {
  const Length slack = std::clamp(square / 50, 2, 10);
  join_ends_to_corners(lines, corner, slack);
  carry_ends_through_walls(lines, corner, slack);
}

}  // namespace sandtable::scenarios

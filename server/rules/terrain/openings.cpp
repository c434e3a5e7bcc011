#include "rules/terrain/openings.hpp"

#include <set>

namespace sandtable::terrain {
namespace {

// A door on a slanting wall cannot be drawn exactly on it.
constexpr Length drawing_slack = 5;

bool is_in_line_with(Point point, const Segment& wall) {
  const std::int64_t length = distance_rounded_up(wall.from, wall.to);
  return std::abs(cross(wall.direction(), point - wall.from)) <= drawing_slack * length;
}

// An opening that lies on a wall, turned to run the same way.
struct Gap {
  const Edge* opening = nullptr;
  Segment line;
  Span span;
};

// In order along the wall.
std::vector<Gap> gaps_in(const Segment& wall, const BoxTree<Edge>& openings) {
  std::vector<Gap> gaps;
  openings.each(Vicinity(wall, drawing_slack), [&](const Edge& opening) {
    Segment line = opening.line;
    if (dot(line.direction(), wall.direction()) < 0) {
      std::swap(line.from, line.to);
    }

    const Span span{nearest_share(wall, line.from), nearest_share(wall, line.to)};
    if (span.start < span.end && is_in_line_with(line.from, wall) && is_in_line_with(line.to, wall)) {
      gaps.push_back({&opening, line, span});
    }
  });

  std::sort(gaps.begin(), gaps.end(), [](const Gap& a, const Gap& b) {
    return std::tie(a.span.start, a.opening) < std::tie(b.span.start, b.opening);
  });
  return gaps;
}

// What is left of the wall runs to the very ends of each opening, so that no chink is left beside it.
void add_wall_around(const Edge& wall, const std::vector<Gap>& gaps, std::vector<Edge>& edges) {
  Point from = wall.line.from;
  Share reached = 0;
  const auto build_up_to = [&](Point to, Share share) {
    if (from != to && (share > reached || within(from, to, 2 * drawing_slack))) {
      edges.push_back({{from, to}, wall.kind});
    }
  };

  for (const Gap& gap : gaps) {
    build_up_to(gap.line.from, gap.span.start);
    if (gap.span.end > reached) {
      from = gap.line.to;
      reached = gap.span.end;
    }
  }
  build_up_to(wall.line.to, whole_way);
}

}  // namespace

std::vector<Edge> fit_openings(const std::vector<Edge>& edges) {
  std::vector<Edge> drawn;
  std::copy_if(edges.begin(), edges.end(), std::back_inserter(drawn),
               [](const Edge& edge) { return is_opening(edge.kind); });
  const BoxTree<Edge> openings(std::move(drawn));

  std::vector<Edge> fitted;
  fitted.reserve(edges.size());
  std::set<const Edge*> in_high_walls;
  std::set<const Edge*> in_buildings;
  for (const Edge& edge : edges) {
    if (edge.kind == Kind::high_wall) {
      const std::vector<Gap> gaps = gaps_in(edge.line, openings);
      add_wall_around(edge, gaps, fitted);
      for (const Gap& gap : gaps) {
        in_high_walls.insert(gap.opening);
      }
    } else if (edge.kind == Kind::building) {
      fitted.push_back(edge);
      for (const Gap& gap : gaps_in(edge.line, openings)) {
        if (is_within(gap.line.from, edge.line, drawing_slack) && is_within(gap.line.to, edge.line, drawing_slack)) {
          in_buildings.insert(gap.opening);
        }
      }
    } else if (!is_opening(edge.kind)) {
      fitted.push_back(edge);
    }
  }

  for (const Edge& opening : openings.items()) {
    if (in_high_walls.contains(&opening) || !in_buildings.contains(&opening)) {
      fitted.push_back(opening);
    }
  }
  return fitted;
}

}  // namespace sandtable::terrain

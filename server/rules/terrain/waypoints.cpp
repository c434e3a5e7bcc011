#include "rules/terrain/waypoints.hpp"

#include <array>
#include <span>
#include <tuple>

#include "common/limits.hpp"

namespace sandtable::terrain {
namespace {

// Keeps a point on the right side of a line, however it is rounded.
constexpr Length rounding_margin = 2;

// One end of an edge, looking on past it.
struct EdgeEnd {
  Point at;
  Heading onwards;
  Length toll = 0;
};

class WaypointFinder {
 public:
  explicit WaypointFinder(const Going& going)
      : going_(going),
        landscape_(going.landscape()),
        berth_(landscape_.numbers().clearance + rounding_margin),
        spacing_(std::max(inch / 2, going.allowance() / 8)),
        vicinity_(going.start(), going.allowance() + 2 * berth_) {}

  std::vector<Point> find() {
    add_corners();
    for (const Circle& enemy : going_.enemies_in_the_way()) {
      add_ring(enemy);
    }

    if (!going_.is_on_roof()) {
      landscape_.patches().each(vicinity_, [this](const Patch& patch) {
        if (is_slow(patch.kind)) {
          add_fringe(patch.outline);
        } else if (patch.kind == Kind::road) {
          add_road(patch);
        }
      });
    }
    return nearest_first();
  }

 private:
  void add(Point point) {
    if (within(going_.start(), point, going_.allowance()) && landscape_.is_on_table(point) && point != going_.start()) {
      points_.push_back(point);
    }
  }

  void add_corners() {
    std::vector<EdgeEnd> ends;
    const auto add_end = [&](Point at, Point other_end, Length toll) {
      if (within(going_.start(), at, going_.allowance() + 2 * berth_)) {
        ends.push_back({at, Heading(at - other_end), toll});
      }
    };
    landscape_.edges().each(vicinity_, [&](const Edge& edge) {
      if (const std::optional<Length> toll = going_.toll(edge)) {
        add_end(edge.line.from, edge.line.to, *toll);
        add_end(edge.line.to, edge.line.from, *toll);
      }
    });

    std::sort(ends.begin(), ends.end(),
              [](const EdgeEnd& a, const EdgeEnd& b) { return std::tie(a.at.x, a.at.y) < std::tie(b.at.x, b.at.y); });
    for (auto first = ends.begin(); first != ends.end();) {
      const auto last = std::find_if(first, ends.end(), [&](const EdgeEnd& end) { return end.at != first->at; });
      const std::span<const EdgeEnd> joint(first, last);
      for (const EdgeEnd& end : joint) {
        add_corner(end, 1, joint);
        add_corner(end, -1, joint);
      }
      first = last;
    }
  }

  // The point past the end on its right (1) or left (-1), if that is the outside of a corner.
  void add_corner(const EdgeEnd& end, int side, std::span<const EdgeEnd> joint) {
    constexpr std::int64_t one = std::int64_t{Heading::unit} * Heading::unit;

    // Of the gentlest turn that a wall makes from here, up to a right angle.
    std::int64_t cosine = 0;
    std::int64_t sine = one;
    for (const EdgeEnd& other : joint) {
      if (other.toll < end.toll) {
        continue;
      }

      const Point leaving = Point{} - other.onwards.ahead();
      const std::int64_t ahead = dot(end.onwards.ahead(), leaving);
      const std::int64_t away = -side * cross(end.onwards.ahead(), leaving);
      if (away < 0 || (away == 0 && ahead > 0)) {
        return;
      }
      if (ahead > cosine) {
        cosine = ahead;
        sine = away;
      }
    }

    // One point serves a gentle turn. Between equals, the wall that has it on its right adds it.
    const auto is_equal = [&](const EdgeEnd& other) { return other.toll == end.toll; };
    if (cosine == 0 || side > 0 || !std::ranges::all_of(joint, is_equal)) {
      add(end.onwards.step(end.at, static_cast<Length>(berth_ * sine / (one + cosine)), side * berth_));
    }
  }

  // The corners of a twelve-sided figure drawn round the circle, so that every point of the circle is in view of one.
  void add_ring(const Circle& circle) {
    constexpr std::array<Point, 3> quarter_in_thousandths{{{1000, 268}, {732, 732}, {268, 1000}}};

    const Length radius = circle.radius + rounding_margin;
    for (const Point corner : quarter_in_thousandths) {
      Point offset{corner.x * radius / 1000, corner.y * radius / 1000};
      for (int quarter = 0; quarter < 4; ++quarter) {
        add(circle.centre + offset);
        offset = {-offset.y, offset.x};
      }
    }
  }

  // A route bends where the going changes, and may do so anywhere along the line.
  void add_along(const Segment& line) {
    add(point_at(line, nearest_share(line, going_.start())));

    const Length steps = distance(line.from, line.to) / spacing_ + 1;
    for (Length step = 0; step <= steps; ++step) {
      add(point_at(line, whole_way * step / steps));
    }
  }

  static Segment moved_right(const Segment& line, Length right) {
    const Point shift = Heading(line.direction()).step({}, 0, right);
    return {line.from + shift, line.to + shift};
  }

  void add_fringe(const Polygon& outline) {
    const Length outwards = is_clockwise(outline) ? -rounding_margin : rounding_margin;
    for (std::size_t index = 0; index < outline.size(); ++index) {
      const Segment edge = edge_of(outline, index);
      if (is_within(going_.start(), edge, going_.allowance() + rounding_margin)) {
        add_along(moved_right(edge, outwards));
      }
    }
  }

  void add_road(const Patch& road) {
    const auto is_worth_avoiding = [](const Patch& patch) { return is_slow(patch.kind) || patch.kind == Kind::water; };

    const Polygon verges = band_around(road.centre_line, std::max(0, road.half_width - rounding_margin));
    for (std::size_t index = 0; index < verges.size(); ++index) {
      const Segment verge = edge_of(verges, index);
      if (!is_within(going_.start(), verge, going_.allowance())) {
        continue;
      }
      if (landscape_.patches().any(Vicinity(verge, berth_), is_worth_avoiding)) {
        add_along(verge);
      }
      add_gateposts(verge);
    }
  }

  // The corners of a bridge, and of the gap that a road makes in a wall or hedge.
  void add_gateposts(const Segment& verge) {
    landscape_.edges().each(Vicinity(verge, berth_), [&](const Edge& edge) {
      if (edge.kind != Kind::water && edge.kind != Kind::low_wall && edge.kind != Kind::hedge) {
        return;
      }
      for (const Length right : {berth_, -berth_}) {
        if (const std::optional<Span> part = touching_part(verge, moved_right(edge.line, right))) {
          add(point_at(verge, part->start));
        }
      }
    });
  }

  std::vector<Point> nearest_first() {
    const auto order = [this](Point point) {
      return std::tuple(distance_squared(going_.start(), point), point.x, point.y);
    };
    std::sort(points_.begin(), points_.end(), [&](Point a, Point b) { return order(a) < order(b); });
    points_.erase(std::unique(points_.begin(), points_.end()), points_.end());
    points_.resize(std::min(points_.size(), limits::route_waypoints));
    return std::move(points_);
  }

  const Going& going_;
  const Landscape& landscape_;
  Length berth_;
  Length spacing_;
  Vicinity vicinity_;
  std::vector<Point> points_;
};

}  // namespace

std::vector<Point> waypoints(const Going& going) {
  return WaypointFinder(going).find();
}

}  // namespace sandtable::terrain

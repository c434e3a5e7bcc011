#include "rules/terrain/tracing.hpp"

#include <array>

namespace sandtable::terrain {
namespace {

// How far a simplified outline may stray.
constexpr Length outline_tolerance = 2;

// The search for outlines looks at one knot in so many, each way.
constexpr int search_stride = 3;

// Each is a right turn from the one before.
constexpr std::array<Point, 4> compass{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
constexpr int west = 2;

// Douglas and Peucker's method. It keeps `first` and leaves `last` to the caller.
void keep_corners(const Polygon& points, std::size_t first, std::size_t last, wire::Outline& outline) {
  const Segment chord{points[first], points[last % points.size()]};

  std::size_t worst = first;
  std::int64_t worst_squared = 0;
  for (std::size_t index = first + 1; index < last; ++index) {
    const std::int64_t squared = distance_squared(points[index], point_at(chord, nearest_share(chord, points[index])));
    if (squared > worst_squared) {
      worst = index;
      worst_squared = squared;
    }
  }

  if (worst_squared <= outline_tolerance * outline_tolerance) {
    *outline.add_points() = to_wire(chord.from);
    return;
  }
  keep_corners(points, first, worst, outline);
  keep_corners(points, worst, last, outline);
}

// Marching squares over a net of knots. It follows each outline that it finds, so most knots are never tested.
class Tracer {
 public:
  Tracer(const std::function<bool(Point)>& is_inside, const Box& bounds, Length mesh)
      : is_inside_(is_inside),
        origin_(bounds.least),
        mesh_(mesh),
        columns_((bounds.most.x - bounds.least.x) / mesh + 1),
        rows_((bounds.most.y - bounds.least.y) / mesh + 1),
        knots_(static_cast<std::size_t>(columns_) * rows_) {}

  void search_everywhere() {
    for (int row = 0; row < rows_; row += search_stride) {
      for (int column = -search_stride; column < columns_; column += search_stride) {
        if (holds({column, row}) != holds({column + search_stride, row})) {
          search_block({column, row}, {column + search_stride, row});
        }
      }
    }
  }

  void search_around(Point hint) {
    const Point knot{(hint.x - origin_.x) / mesh_, (hint.y - origin_.y) / mesh_};
    search_block(knot, knot + Point{1, 1});
  }

  wire::Region take_region() { return std::move(region_); }

 private:
  struct Knot {
    std::optional<bool> is_inside;

    // For each point of the compass, whether the outline that passes on that side has been drawn.
    std::array<bool, 4> is_drawn{};
  };

  // An outline passes between a knot inside and its neighbour outside.
  struct Rim {
    Point knot;
    int outwards = 0;
  };

  Point position(Point knot) const { return origin_ + Point{knot.x * mesh_, knot.y * mesh_}; }
  Knot& at(Point knot) { return knots_[static_cast<std::size_t>(knot.y) * columns_ + knot.x]; }

  bool holds(Point knot) {
    if (knot.x < 0 || knot.y < 0 || knot.x >= columns_ || knot.y >= rows_) {
      return false;
    }
    std::optional<bool>& known = at(knot).is_inside;
    if (!known) {
      known = is_inside_(position(knot));
    }
    return *known;
  }

  void search_block(Point least, Point most) {
    for (Point knot = least; knot.y <= most.y; ++knot.y) {
      for (knot.x = least.x; knot.x <= most.x; ++knot.x) {
        for (int outwards = 0; outwards < 4; ++outwards) {
          if (holds(knot) && !holds(knot + compass[outwards])) {
            draw_with_surroundings({knot, outwards});
          }
        }
      }
    }
  }

  // A hole without the outline around it would be taken for an island, so that is sought to the west.
  void draw_with_surroundings(Rim rim) {
    while (!at(rim.knot).is_drawn[rim.outwards]) {
      rim = {draw(rim), west};
      while (holds(rim.knot + compass[west])) {
        rim.knot = rim.knot + compass[west];
      }
    }
  }

  // Returns the outline's westernmost knot.
  Point draw(Rim rim) {
    Point westernmost = rim.knot;
    Polygon points;
    for (; !at(rim.knot).is_drawn[rim.outwards]; rim = next(rim)) {
      at(rim.knot).is_drawn[rim.outwards] = true;
      points.push_back(last_point_inside(rim));
      westernmost = rim.knot.x < westernmost.x ? rim.knot : westernmost;
    }

    wire::Outline outline;
    keep_corners(points, 0, points.size(), outline);
    if (outline.points_size() >= 3) {
      *region_.add_outlines() = std::move(outline);
    }
    return westernmost;
  }

  Rim next(const Rim& rim) {
    const int onwards = (rim.outwards + 1) % 4;
    const Point ahead = rim.knot + compass[onwards];
    if (!holds(ahead)) {
      return {rim.knot, onwards};
    }
    const Point across = ahead + compass[rim.outwards];
    return holds(across) ? Rim{across, (onwards + 2) % 4} : Rim{ahead, rim.outwards};
  }

  Point last_point_inside(const Rim& rim) const {
    const Point step = compass[rim.outwards];
    const auto out_by = [&](Length length) { return position(rim.knot) + Point{step.x * length, step.y * length}; };

    Length inside = 0;
    Length outside = mesh_;
    while (outside - inside > 1) {
      const Length middle = (inside + outside) / 2;
      (is_inside_(out_by(middle)) ? inside : outside) = middle;
    }
    return out_by(inside);
  }

  const std::function<bool(Point)>& is_inside_;
  Point origin_;
  Length mesh_;
  int columns_;
  int rows_;
  std::vector<Knot> knots_;
  wire::Region region_;
};

}  // namespace

wire::Region trace_region(const std::function<bool(Point)>& is_inside, const Box& bounds, Length mesh,
                          const std::vector<Point>& hints) {
  Tracer tracer(is_inside, bounds, mesh);
  tracer.search_everywhere();
  for (const Point hint : hints) {
    tracer.search_around(hint);
  }
  return tracer.take_region();
}

}  // namespace sandtable::terrain

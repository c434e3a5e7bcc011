#include "route_inspector.hpp"

#include <complex>
#include <numbers>

namespace sandtable::terrain {
namespace {

using Spot = std::complex<double>;

// In hundredths of an inch. A pace is short enough that none can step over the clearance of a wall.
constexpr double pace = 5;
constexpr double clearance = 10;
constexpr double leeway = 1.5;

Spot spot_of(Point point) {
  return {static_cast<double>(point.x), static_cast<double>(point.y)};
}

class Shape {
 public:
  explicit Shape(const wire::Feature& feature) : kind_(feature.kind()), half_width_(feature.width() / 2.0) {
    for (const wire::Point& point : feature.points()) {
      corners_.push_back(spot_of(from_wire(point)));
    }
    if (kind_ > wire::TERRAIN_KIND_ROAD) {
      corners_.push_back(corners_.front());
    }
  }

  wire::TerrainKind kind() const { return kind_; }

  double distance_to_edge(Spot spot) const {
    double least = std::abs(spot - corners_.front());
    for (std::size_t index = 1; index < corners_.size(); ++index) {
      const Spot from = corners_[index - 1];
      const Spot edge = corners_[index] - from;
      if (edge != Spot{}) {
        least = std::min(least, std::abs(spot - from - edge * std::clamp(((spot - from) / edge).real(), 0.0, 1.0)));
      }
    }
    return least;
  }

  // An outline winds once round a spot inside it.
  bool holds(Spot spot) const {
    if (kind_ <= wire::TERRAIN_KIND_ROAD) {
      return kind_ == wire::TERRAIN_KIND_ROAD && distance_to_edge(spot) <= half_width_ + leeway;
    }
    double angle = 0;
    for (std::size_t index = 1; index < corners_.size(); ++index) {
      angle += std::arg((corners_[index] - spot) * std::conj(corners_[index - 1] - spot));
    }
    return std::abs(angle) > std::numbers::pi;
  }

 private:
  wire::TerrainKind kind_;
  double half_width_;
  std::vector<Spot> corners_;
};

bool is_barred(wire::TerrainKind kind, const Walker& walker, bool is_on_road) {
  switch (kind) {
    case wire::TERRAIN_KIND_HIGH_WALL:
    case wire::TERRAIN_KIND_OBSTACLE:
      return true;
    case wire::TERRAIN_KIND_DOOR:
    case wire::TERRAIN_KIND_WINDOW:
    case wire::TERRAIN_KIND_BUILDING:
      return !walker.on_foot;
    case wire::TERRAIN_KIND_WATER:
      return !is_on_road;
    default:
      return false;
  }
}

// What an inch costs there. Nothing if the walker may not be there at all.
std::optional<int> rate_at(Spot spot, const std::vector<Shape>& shapes, const Walker& walker) {
  for (const Base& enemy : walker.enemies) {
    if (std::abs(spot - spot_of(enemy.at)) < (enemy.width + walker.base_width) / 2.0 - 0.001) {
      return std::nullopt;
    }
  }

  const auto is_in_a = [&](wire::TerrainKind kind) {
    return std::ranges::any_of(shapes, [&](const Shape& shape) { return shape.kind() == kind && shape.holds(spot); });
  };
  if (walker.from.on_roof) {
    return is_in_a(wire::TERRAIN_KIND_BUILDING) ? std::optional(1) : std::nullopt;
  }

  const bool is_on_road = is_in_a(wire::TERRAIN_KIND_ROAD);
  for (const Shape& shape : shapes) {
    if (is_barred(shape.kind(), walker, is_on_road) &&
        (shape.holds(spot) || shape.distance_to_edge(spot) < clearance - leeway)) {
      return std::nullopt;
    }
  }
  return !is_on_road && (is_in_a(wire::TERRAIN_KIND_WOODS) || is_in_a(wire::TERRAIN_KIND_ROUGH)) ? 2 : 1;
}

}  // namespace

testing::AssertionResult passes_inspection(const wire::Table& table, const Walker& walker, const Route& route) {
  const std::vector<Shape> shapes(table.features().begin(), table.features().end());

  double cost = 0;
  for (std::size_t index = 1; index < route.points.size(); ++index) {
    const Spot from = spot_of(route.points[index - 1]);
    const Spot leg = spot_of(route.points[index]) - from;
    const int paces = static_cast<int>(std::abs(leg) / pace) + 1;
    for (int taken = 0; taken < paces; ++taken) {
      const Spot spot = from + leg * ((taken + 0.5) / paces);
      const std::optional<int> rate = rate_at(spot, shapes, walker);
      if (!rate) {
        return testing::AssertionFailure() << "it passes " << spot;
      }
      cost += *rate * std::abs(leg) / paces;
    }
  }

  // Each crossing costs at least an inch, and pacing misplaces each change of ground a little.
  if (route.cost + 2 * pace < cost + route.crossings * inch) {
    return testing::AssertionFailure() << "it costs " << route.cost << " and paces out at " << cost;
  }
  return testing::AssertionSuccess();
}

}  // namespace sandtable::terrain

#include "scenarios/surprise_shapes.hpp"

namespace sandtable::scenarios::surprises {

Stance Stance::turned(int degrees) const {
  constexpr Length reach = 100 * inch;
  return {at, step(swing(reach, degrees + 90), swing(reach, degrees)) - at};
}

// Bhaskara's formula, which is out by less than 0.2%.
Length swing(Length length, int degrees) {
  const int angle = (degrees % 360 + 360) % 360;
  const std::int64_t arch = (angle % 180) * (180 - angle % 180);
  const auto size = static_cast<Length>(4 * arch * length / (40'500 - arch));
  return angle < 180 ? size : -size;
}

Point part_way(Point from, Point to, int part, int whole) {
  return from + Point{(to.x - from.x) * part / whole, (to.y - from.y) * part / whole};
}

Point middle_of(const Points& points) {
  Point sum;
  for (const Point point : points) {
    sum = sum + point;
  }
  return part_way({}, sum, 1, static_cast<int>(points.size()));
}

Points oblong(const Stance& stance, Length ahead, Length right) {
  return {stance.step(-ahead, -right), stance.step(ahead, -right), stance.step(ahead, right),
          stance.step(-ahead, right)};
}

Points blob(Luck& luck, const Stance& stance, Length ahead, Length right) {
  const int corners = std::clamp((ahead + right) / 80 + 4, 8, 18);
  const int lobes = luck.between(0, 359);

  Points outline;
  for (int corner = 0; corner < corners; ++corner) {
    const int angle = corner * 360 / corners;
    const int percent = 100 + swing(9, 3 * angle + lobes) + luck.either_way(6);
    outline.push_back(stance.step(swing(ahead * percent / 100, angle + 90), swing(right * percent / 100, angle)));
  }
  return outline;
}

Points meander(Point from, Point to, Length bow, int bends, int steps) {
  Points line;
  for (int step = 0; step <= steps; ++step) {
    line.push_back(Stance{part_way(from, to, step, steps), to - from}.step(0, swing(bow, 180 * bends * step / steps)));
  }
  return line;
}

wire::Point tidy_point(Point point) {
  const auto rounded = [](Length length) { return (length + (length < 0 ? -5 : 5)) / 10 * 10; };
  return to_wire({rounded(point.x), rounded(point.y)});
}

wire::Outline tidy_outline(const Points& points) {
  wire::Outline outline;
  for (const Point point : points) {
    *outline.add_points() = tidy_point(point);
  }
  return outline;
}

wire::Feature feature_along(wire::TerrainKind kind, const Points& points, const std::string& name,
                            const std::string& style) {
  wire::Feature feature;
  feature.set_kind(kind);
  feature.set_name(name);
  feature.set_style(style);
  *feature.mutable_points() = tidy_outline(points).points();
  return feature;
}

wire::Feature road_along(const Points& points, Length width) {
  wire::Feature road = feature_along(wire::TERRAIN_KIND_ROAD, points);
  road.set_width(width);
  return road;
}

}  // namespace sandtable::scenarios::surprises

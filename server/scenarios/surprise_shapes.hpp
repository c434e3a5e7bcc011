#pragma once

#include <vector>

#include "rules/terrain/geometry.hpp"
#include "scenarios/surprise_luck.hpp"
#include "wire/table.pb.h"

// Lines and outlines, in integers.
namespace sandtable::scenarios::surprises {

using Points = std::vector<Point>;

// A place, and the way that what stands there faces.
struct Stance {
  Point at;
  Point facing{inch, 0};

  Point step(Length ahead, Length right) const { return terrain::Heading(facing).step(at, ahead, right); }
  Stance moved(Length ahead, Length right) const { return {step(ahead, right), facing}; }
  Stance turned(int degrees) const;
};

// Near enough to `length` times the sine.
Length swing(Length length, int degrees);

Point part_way(Point from, Point to, int part, int whole);
Point middle_of(const Points& points);

// `ahead` and `right` are half its length and half its breadth.
Points oblong(const Stance& stance, Length ahead, Length right);
Points blob(Luck& luck, const Stance& stance, Length ahead, Length right);

// A line of `steps` parts that bows to the right. With two bends it then bows as far to the left.
Points meander(Point from, Point to, Length bow, int bends, int steps);

// To a tenth of an inch, which keeps a scenario's file easy to read.
wire::Point tidy_point(Point point);
wire::Outline tidy_outline(const Points& points);

wire::Feature feature_along(wire::TerrainKind kind, const Points& points, const std::string& name = {},
                            const std::string& style = {});
wire::Feature road_along(const Points& points, Length width);

}  // namespace sandtable::scenarios::surprises

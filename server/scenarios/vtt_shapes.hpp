#pragma once

#include <vector>

#include "rules/terrain/geometry.hpp"
#include "scenarios/vtt_file.hpp"
#include "wire/table.pb.h"

// Fitting a map's lines to a table.
namespace sandtable::scenarios {

// A wall, door or window.
struct MapLine {
  wire::TerrainKind kind = wire::TERRAIN_KIND_HIGH_WALL;
  std::vector<Point> points;
};

struct MapFrame {
  Length square = 0;

  // The table's south-east corner.
  Point corner;

  // The part that is on the table, if any. It has no length if the whole rounds to one point.
  std::optional<terrain::Segment> clipped(VttPoint from, VttPoint to) const;

  // Empty if the part on the table encloses nothing.
  terrain::Polygon clipped(const VttLine& outline) const;

  // Makes ends that nearly meet a corner or another line meet it, since sight passes through any chink. Takes out what
  // is then left with no length.
  void close_joints(std::vector<MapLine>& lines) const;
};

}  // namespace sandtable::scenarios

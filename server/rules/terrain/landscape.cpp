#include "rules/terrain/landscape.hpp"

#include "rules/terrain/openings.hpp"

namespace sandtable::terrain {
namespace {

std::optional<Kind> kind_of(const wire::Feature& feature) {
  switch (feature.kind()) {
    case wire::TERRAIN_KIND_LOW_WALL:
      return Kind::low_wall;
    case wire::TERRAIN_KIND_HEDGE:
      return Kind::hedge;
    case wire::TERRAIN_KIND_HIGH_WALL:
      return Kind::high_wall;
    case wire::TERRAIN_KIND_DOOR:
      return Kind::door;
    case wire::TERRAIN_KIND_WINDOW:
      return Kind::window;
    case wire::TERRAIN_KIND_ROAD:
      return Kind::road;
    case wire::TERRAIN_KIND_OBSTACLE:
      return Kind::obstacle;
    case wire::TERRAIN_KIND_BUILDING:
      return Kind::building;
    case wire::TERRAIN_KIND_HILL:
      return Kind::hill;
    case wire::TERRAIN_KIND_WOODS:
      return Kind::woods;
    case wire::TERRAIN_KIND_ROUGH:
      return Kind::rough;
    case wire::TERRAIN_KIND_WATER:
      return Kind::water;
    default:
      return std::nullopt;
  }
}

bool is_wall(Kind kind) {
  return kind == Kind::low_wall || kind == Kind::hedge || kind == Kind::high_wall || is_opening(kind);
}

Length height_of(const wire::Feature& feature, Kind kind, const TerrainNumbers& numbers) {
  if (feature.height() > 0) {
    return std::min(feature.height(), farthest);
  }

  switch (kind) {
    case Kind::low_wall:
      return numbers.low_wall_height;
    case Kind::hedge:
      return numbers.hedge_height;
    case Kind::obstacle:
      return numbers.obstacle_height;
    case Kind::building:
      return numbers.building_height;
    case Kind::woods:
      return numbers.woods_height;
    default:
      return 0;
  }
}

// No point is the same as the one before it.
Polygon points_of(const wire::Feature& feature) {
  Polygon points;
  points.reserve(feature.points_size());
  for (const wire::Point& point : feature.points()) {
    points.push_back(brought_in_range(from_wire(point)));
  }
  points.erase(std::unique(points.begin(), points.end()), points.end());
  return points;
}

void add_road(Patch road, const Polygon& points, Length width, std::vector<Patch>& patches) {
  road.half_width = std::clamp(width, 0, farthest) / 2;
  for (std::size_t index = 0; index + 1 < points.size(); ++index) {
    road.centre_line = edge_of(points, index);
    road.outline = band_around(road.centre_line, road.half_width);
    patches.push_back(road);
  }
}

// A building stands on the highest ground under any of its corners.
void set_roof_levels(std::vector<Patch>& patches) {
  std::vector<Patch> hill_list;
  std::copy_if(patches.begin(), patches.end(), std::back_inserter(hill_list),
               [](const Patch& patch) { return patch.kind == Kind::hill; });
  const BoxTree<Patch> hills(std::move(hill_list));

  for (Patch& building : patches) {
    if (building.kind != Kind::building) {
      continue;
    }
    for (const Point corner : building.outline) {
      std::int64_t level = building.height;
      hills.each(Vicinity(corner),
                 [&](const Patch& hill) { level += encloses(hill.outline, corner) ? hill.height : 0; });
      building.roof_level = std::max(building.roof_level, level);
    }
  }
}

// In the order of the table's features.
std::vector<Patch> patches_of(const wire::Table& table, const TerrainNumbers& numbers) {
  std::vector<Patch> patches;
  for (int index = 0; index < table.features_size(); ++index) {
    const wire::Feature& feature = table.features(index);
    const std::optional<Kind> kind = kind_of(feature);
    if (!kind || is_wall(*kind)) {
      continue;
    }

    Patch patch{.kind = *kind,
                .feature = index,
                .name = feature.name(),
                .outline = points_of(feature),
                .height = height_of(feature, *kind, numbers),
                .flat_roof = feature.flat_roof()};
    if (patch.kind == Kind::road) {
      add_road(patch, patch.outline, feature.width(), patches);
    } else if (patch.outline.size() >= 3) {
      patches.push_back(std::move(patch));
    }
  }

  set_roof_levels(patches);
  return patches;
}

std::vector<Edge> edges_of(const wire::Table& table, const TerrainNumbers& numbers, const std::vector<Patch>& patches) {
  std::vector<Edge> edges;
  for (const wire::Feature& feature : table.features()) {
    const std::optional<Kind> kind = kind_of(feature);
    if (!kind || !is_wall(*kind)) {
      continue;
    }
    const Polygon points = points_of(feature);
    for (std::size_t index = 0; index + 1 < points.size(); ++index) {
      edges.push_back({edge_of(points, index), *kind, height_of(feature, *kind, numbers)});
    }
  }

  for (const Patch& patch : patches) {
    if (patch.kind == Kind::road || is_slow(patch.kind)) {
      continue;
    }
    for (std::size_t index = 0; index < patch.outline.size(); ++index) {
      const Segment line = edge_of(patch.outline, index);
      if (line.from != line.to) {
        edges.push_back({line, patch.kind, patch.height, &patch});
      }
    }
  }
  return fit_openings(edges);
}

}  // namespace

std::vector<Span> cut_at(const std::vector<Passage>& passages) {
  std::vector<Share> cuts;
  cuts.reserve(2 * passages.size() + 1);
  for (const Passage& passage : passages) {
    cuts.push_back(passage.span.start);
    cuts.push_back(passage.span.end);
  }
  cuts.push_back(whole_way);
  std::sort(cuts.begin(), cuts.end());

  std::vector<Span> parts;
  parts.reserve(cuts.size());
  Share start = 0;
  for (const Share cut : cuts) {
    if (cut > start) {
      parts.push_back({start, cut});
      start = cut;
    }
  }
  return parts;
}

Landscape::Landscape(const wire::Table& table, const TerrainNumbers& numbers)
    : numbers_(numbers),
      bounds_{{0, 0}, {std::clamp(table.width(), 0, farthest), std::clamp(table.depth(), 0, farthest)}},
      patches_(patches_of(table, numbers)),
      edges_(edges_of(table, numbers, patches_.items())) {}

const Patch* Landscape::patch_at(Point at, Kind kind) const {
  const Patch* found = nullptr;
  patches_.each(Vicinity(at), [&](const Patch& patch) {
    if (patch.kind == kind && (found == nullptr || &patch > found) && encloses(patch.outline, at)) {
      found = &patch;
    }
  });
  return found;
}

const Patch* Landscape::building(int feature) const {
  const std::vector<Patch>& all = patches_.items();
  const auto found = std::ranges::lower_bound(all, feature, {}, &Patch::feature);
  return found != all.end() && found->feature == feature && found->kind == Kind::building ? &*found : nullptr;
}

EdgesMet Landscape::edges_met(const Segment& line) const {
  EdgesMet met;
  edges_.each(Vicinity(line), [&](const Edge& edge) {
    if (touches(line, edge.line)) {
      met.push_back(&edge);
    }
  });
  return met;
}

Footing Landscape::footing(const Place& place) const {
  Footing footing{place.at};
  patches_.each(Vicinity(place.at), [&](const Patch& patch) {
    if (patch.kind == Kind::hill && encloses(patch.outline, place.at)) {
      footing.level += patch.height;
    } else if (patch.kind == Kind::building && (footing.room == nullptr || &patch > footing.room) &&
               encloses(patch.outline, place.at)) {
      footing.room = &patch;
    }
  });

  if (place.on_roof && footing.room != nullptr) {
    std::swap(footing.room, footing.roof);
    footing.level = footing.roof->roof_level;
  }
  return footing;
}

}  // namespace sandtable::terrain

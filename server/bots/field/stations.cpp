#include "bots/field/stations.hpp"

#include <algorithm>
#include <cmath>

#include "rules/terrain/geometry.hpp"

namespace sandtable::bots::field {
namespace {

// These keep the study of any table to a fraction of a second.
constexpr int most_on_grid = 2500;
constexpr int most_on_features = 4000;
constexpr int most_tries_on_features = 40'000;

constexpr Length finest_spacing = 250;

// Less than half a base, so that a man there may clamber over.
constexpr Length off_a_wall = 45;

Length spacing_for(const wire::Table& table) {
  const double area = static_cast<double>(table.width()) * table.depth();
  return std::max(finest_spacing, static_cast<Length>(std::sqrt(area / most_on_grid)));
}

template <typename Shape>
std::vector<Point> corners_of(const Shape& shape, bool is_closed) {
  std::vector<Point> corners;
  for (const wire::Point& corner : shape.points()) {
    corners.push_back(from_wire(corner));
  }
  if (is_closed && !corners.empty()) {
    corners.push_back(corners.front());
  }
  return corners;
}

bool is_way_through(const wire::Feature& feature) {
  return feature.kind() == wire::TERRAIN_KIND_DOOR || feature.kind() == wire::TERRAIN_KIND_WINDOW;
}

}  // namespace

Stations::Stations(const skirmish::Battlefield& battlefield, bool on_foot)
    : battlefield_(battlefield),
      on_foot_(on_foot),
      spacing_(spacing_for(battlefield.table())),
      columns_(battlefield.table().width() / spacing_ + 1),
      rows_(battlefield.table().depth() / spacing_ + 1),
      cells_(columns_ * rows_) {
  // Doors come first, since a room has no other way in.
  for (const bool doors : {true, false}) {
    for (const wire::Feature& feature : battlefield.table().features()) {
      if (is_way_through(feature) == doors && can_try_more()) {
        add_feature(feature);
      }
    }
  }

  add_grid();
  for (const wire::Objective& objective : battlefield.table().objectives()) {
    add_objective(objective);
  }
}

std::optional<int> Stations::at(Point point) const {
  for (const int index : cells_[row_of(point.y) * columns_ + column_of(point.x)]) {
    if (all_[index].at == point) {
      return index;
    }
  }
  return std::nullopt;
}

std::vector<int> Stations::around(Point point, Length radius, std::size_t most) const {
  std::vector<int> found;
  for (int row = row_of(point.y - radius); row <= row_of(point.y + radius); ++row) {
    for (int column = column_of(point.x - radius); column <= column_of(point.x + radius); ++column) {
      std::ranges::copy_if(cells_[row * columns_ + column], std::back_inserter(found),
                           [&](int index) { return within(point, all_[index].at, radius); });
    }
  }

  std::ranges::sort(found, {}, [&](int index) { return std::pair(distance_squared(point, all_[index].at), index); });
  found.resize(std::min(found.size(), most));
  return found;
}

bool Stations::can_try_more() const {
  return count() < most_on_features && tries_ < most_tries_on_features;
}

// On both sides of the line.
void Stations::add_along(const std::vector<Point>& line, Length interval, Length offset, bool is_sheltered) {
  for (std::size_t index = 1; index < line.size(); ++index) {
    const terrain::Segment edge{line[index - 1], line[index]};
    if (edge.from == edge.to) {
      continue;
    }

    const terrain::Heading heading(edge.direction());
    const Length length = distance(edge.from, edge.to);
    const int posts = length / interval + 1;
    for (const Length aside : {offset, -offset}) {
      for (int post = 0; post < posts && can_try_more(); ++post) {
        add(heading.step(edge.from, length / posts * post + length / posts / 2, aside), is_sheltered, off_a_wall);
      }
    }
  }
}

void Stations::add_round_corners(const std::vector<Point>& line, Length offset) {
  for (std::size_t index = 0; index < line.size() && can_try_more(); ++index) {
    for (const Point past : {Point{offset, offset}, {offset, -offset}, {-offset, offset}, {-offset, -offset}}) {
      add(line[index] + past, false, offset);
    }
  }
}

void Stations::add_feature(const wire::Feature& feature) {
  const Length offset = std::max(off_a_wall, battlefield_.numbers().terrain.clearance + 5);
  const std::vector<Point> line = corners_of(feature, feature.kind() >= wire::TERRAIN_KIND_OBSTACLE);

  switch (feature.kind()) {
    case wire::TERRAIN_KIND_HIGH_WALL:
      add_along(line, 2 * spacing_, offset, false);
      add_round_corners(line, offset);
      break;
    case wire::TERRAIN_KIND_ROAD:
      add_along(line, 2 * spacing_, 0, false);
      break;
    case wire::TERRAIN_KIND_HILL:
    case wire::TERRAIN_KIND_WOODS:
    case wire::TERRAIN_KIND_ROUGH:
    case wire::TERRAIN_KIND_WATER:
      break;
    default:
      add_along(line, spacing_ + spacing_ / 2, offset, true);
  }
}

// One that is too small for the grid to fall in gets stations of its own.
void Stations::add_objective(const wire::Objective& objective) {
  const std::vector<Point> corners = corners_of(objective.outline(), false);
  if (corners.empty() ||
      std::ranges::count_if(all_, [&](const Station& station) { return terrain::encloses(corners, station.at); }) > 2) {
    return;
  }

  const terrain::Box box = terrain::Box::around(corners);
  const Point middle{(box.least.x + box.most.x) / 2, (box.least.y + box.most.y) / 2};
  add(middle, false, 0);
  for (const Point corner : corners) {
    add(along(corner, middle, distance(corner, middle) / 3), false, 0);
  }
}

// It is centred, so that a table which is the same for both sides has the same stations for both.
void Stations::add_grid() {
  const wire::Table& table = battlefield_.table();
  const Point first{(table.width() - 1) % spacing_ / 2 + 1, (table.depth() - 1) % spacing_ / 2 + 1};

  for (Length y = first.y; y < table.depth(); y += spacing_) {
    for (Length x = first.x; x < table.width(); x += spacing_) {
      // A place that gives cover against itself gives it against everyone: it is in woods or on rough ground.
      const terrain::Place place{{x, y}};
      add(place.at, battlefield_.ground().gives_cover(place, place), spacing_ / 3);
    }
  }
}

void Stations::add(Point point, bool is_sheltered, Length elbow_room) {
  ++tries_;

  const terrain::Ground& ground = battlefield_.ground();
  const terrain::Walker walker{.from = {point}, .on_foot = on_foot_};
  if (ground.why_not_stand(walker, point) || !around(point, elbow_room, 1).empty()) {
    return;
  }

  cells_[row_of(point.y) * columns_ + column_of(point.x)].push_back(count());
  all_.push_back({point, is_sheltered, ground.building_at(point)});
}

int Stations::column_of(Length x) const {
  return std::clamp(x / spacing_, 0, columns_ - 1);
}

int Stations::row_of(Length y) const {
  return std::clamp(y / spacing_, 0, rows_ - 1);
}

}  // namespace sandtable::bots::field

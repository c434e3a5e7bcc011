#pragma once

#include <optional>
#include <vector>

#include "rules/skirmish/battlefield.hpp"

namespace sandtable::bots::field {

// One of the points that a bot considers standing on.
struct Station {
  Point at;

  // It is at a window, behind a wall or among trees, so it is worth a look before open ground is.
  bool is_sheltered = false;

  std::optional<int> building;
};

// Points along walls, at doors, on roads and in objectives, with a grid over the open ground between them.
class Stations {
 public:
  Stations(const skirmish::Battlefield& battlefield, bool on_foot);

  int count() const { return static_cast<int>(all_.size()); }
  const Station& operator[](int index) const { return all_[index]; }

  // Of the grid.
  Length spacing() const { return spacing_; }

  // The one exactly there.
  std::optional<int> at(Point point) const;

  // The nearest few within the radius, nearest first.
  std::vector<int> around(Point point, Length radius, std::size_t most) const;

 private:
  // Along the features. A try that adds no station costs as much as one that does.
  bool can_try_more() const;

  void add_along(const std::vector<Point>& line, Length interval, Length offset, bool is_sheltered);
  void add_round_corners(const std::vector<Point>& line, Length offset);
  void add_feature(const wire::Feature& feature);
  void add_objective(const wire::Objective& objective);
  void add_grid();

  // Does nothing if nobody can stand there, or if another station is within `elbow_room`.
  void add(Point point, bool is_sheltered, Length elbow_room);

  // The stations are filed by square cells of the grid's spacing.
  int column_of(Length x) const;
  int row_of(Length y) const;

  const skirmish::Battlefield& battlefield_;
  bool on_foot_;
  Length spacing_;
  int columns_;
  int rows_;
  int tries_ = 0;
  std::vector<Station> all_;
  std::vector<std::vector<int>> cells_;
};

}  // namespace sandtable::bots::field

#pragma once

#include <string>
#include <vector>

#include "common/length.hpp"

namespace sandtable::island {

// From 1. 0 is off the map.
using AreaId = std::uint32_t;

// The areas, and how far each is from the others and from the sea.
class Map {
 public:
  // Refuses a map that no invasion can be played on.
  explicit Map(const wire::Table& table);

  const wire::Area& area(AreaId id) const { return areas_.at(id - 1); }
  const std::string& name(AreaId id) const { return area(id).name(); }
  Point centre(AreaId id) const { return from_wire(area(id).centre()); }

  const std::vector<AreaId>& all() const { return all_; }
  const std::vector<AreaId>& beaches() const { return beaches_; }
  const std::vector<AreaId>& hqs() const { return hqs_; }

  // The fewest steps over land.
  int steps_between(AreaId from, AreaId to) const { return steps_.at(from - 1).at(to - 1); }

  // 1 on the coast.
  int steps_to_sea(AreaId id) const { return to_sea_.at(id - 1); }

  // A point in the water off an area of the coast. It is for drawing.
  Point offshore(AreaId id) const;

 private:
  std::vector<AreaId> areas_with(std::string_view role) const;
  std::vector<int> steps_from(const std::vector<AreaId>& starts) const;

  std::vector<wire::Area> areas_;
  std::vector<AreaId> all_;
  std::vector<AreaId> beaches_;
  std::vector<AreaId> hqs_;
  std::vector<std::vector<int>> steps_;
  std::vector<int> to_sea_;
};

}  // namespace sandtable::island

#pragma once

#include <string>
#include <vector>

#include "common/length.hpp"

namespace sandtable::rules {

// From 1. 0 is off the map.
using AreaId = std::uint32_t;

// A table's areas, and how far each is from the others.
class AreaMap {
 public:
  // Refuses a map that is not all of a piece.
  explicit AreaMap(const wire::Table& table);

  const wire::Area& area(AreaId id) const { return areas_.at(id - 1); }
  const std::string& name(AreaId id) const { return area(id).name(); }
  Point centre(AreaId id) const { return from_wire(area(id).centre()); }
  const std::vector<AreaId>& all() const { return all_; }

  // The fewest steps over land.
  int steps_between(AreaId from, AreaId to) const { return steps_.at(from - 1).at(to - 1); }

 protected:
  // To each area in turn, from the nearest of the starts.
  std::vector<int> steps_from(const std::vector<AreaId>& starts) const;

 private:
  std::vector<wire::Area> areas_;
  std::vector<AreaId> all_;
  std::vector<std::vector<int>> steps_;
};

}  // namespace sandtable::rules

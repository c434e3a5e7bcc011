#pragma once

#include <string_view>
#include <vector>

#include "rules/core/area_map.hpp"

namespace sandtable::island {

using rules::AreaId;

// The areas, with the beaches, the HQs and the sea.
class Map : public rules::AreaMap {
 public:
  // Refuses a map that no invasion can be played on.
  explicit Map(const wire::Table& table);

  const std::vector<AreaId>& beaches() const { return beaches_; }
  const std::vector<AreaId>& hqs() const { return hqs_; }

  // 1 on the coast.
  int steps_to_sea(AreaId id) const { return to_sea_.at(id - 1); }

  // A point in the water off an area of the coast. It is for drawing.
  Point offshore(AreaId id) const;

 private:
  std::vector<AreaId> areas_with(std::string_view role) const;

  std::vector<AreaId> beaches_;
  std::vector<AreaId> hqs_;
  std::vector<int> to_sea_;
};

}  // namespace sandtable::island

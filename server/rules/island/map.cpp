#include "rules/island/map.hpp"

#include <algorithm>

#include "common/refusal.hpp"

namespace sandtable::island {

Map::Map(const wire::Table& table) : AreaMap(table) {
  beaches_ = areas_with("beach");
  hqs_ = areas_with("hq");
  require(!beaches_.empty(), "An island needs an area that is a beach.");
  require(!hqs_.empty(), "An island needs an area that is an HQ.");

  std::vector<AreaId> coast = areas_with("coast");
  coast.insert(coast.end(), beaches_.begin(), beaches_.end());
  for (const int steps_to_coast : steps_from(coast)) {
    to_sea_.push_back(steps_to_coast + 1);
  }
}

Point Map::offshore(AreaId id) const {
  const auto& neighbours = area(id).neighbours();
  Point inland;
  for (const AreaId neighbour : neighbours) {
    const Point towards = centre(neighbour) - centre(id);
    inland = inland + Point{towards.x / neighbours.size(), towards.y / neighbours.size()};
  }

  Length radius = 0;
  for (const wire::Point& corner : area(id).outline().points()) {
    radius = std::max(radius, distance(centre(id), from_wire(corner)));
  }
  return along(centre(id), centre(id) + inland, -radius);
}

std::vector<AreaId> Map::areas_with(std::string_view role) const {
  std::vector<AreaId> found;
  for (const AreaId id : all()) {
    if (std::ranges::count(area(id).roles(), role) > 0) {
      found.push_back(id);
    }
  }
  return found;
}

}  // namespace sandtable::island

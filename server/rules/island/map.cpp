#include "rules/island/map.hpp"

#include <algorithm>

#include "common/refusal.hpp"
#include "common/text.hpp"

namespace sandtable::island {
namespace {

constexpr int unreached = -1;

}  // namespace

Map::Map(const wire::Table& table) : areas_(table.areas().begin(), table.areas().end()) {
  beaches_ = areas_with("beach");
  hqs_ = areas_with("hq");
  require(!beaches_.empty(), "An island needs an area that is a beach.");
  require(!hqs_.empty(), "An island needs an area that is an HQ.");

  for (const wire::Area& each : areas_) {
    all_.push_back(each.id());
    steps_.push_back(steps_from({each.id()}));
  }
  for (const AreaId id : all_) {
    require(steps_between(1, id) != unreached, "There is no way over land from {} to {}.", in_quotes(name(1)),
            in_quotes(name(id)));
  }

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
  for (const wire::Area& each : areas_) {
    if (std::ranges::count(each.roles(), role) > 0) {
      found.push_back(each.id());
    }
  }
  return found;
}

std::vector<int> Map::steps_from(const std::vector<AreaId>& starts) const {
  std::vector<int> steps(areas_.size(), unreached);
  for (const AreaId start : starts) {
    steps[start - 1] = 0;
  }

  std::vector<AreaId> queue = starts;
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const AreaId from = queue[next];
    for (const AreaId neighbour : area(from).neighbours()) {
      if (steps.at(neighbour - 1) == unreached) {
        steps[neighbour - 1] = steps[from - 1] + 1;
        queue.push_back(neighbour);
      }
    }
  }
  return steps;
}

}  // namespace sandtable::island

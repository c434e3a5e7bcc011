#include "rules/core/area_map.hpp"

#include "common/refusal.hpp"
#include "common/text.hpp"

namespace sandtable::rules {
namespace {

constexpr int unreached = -1;

}  // namespace

AreaMap::AreaMap(const wire::Table& table) : areas_(table.areas().begin(), table.areas().end()) {
  for (const wire::Area& each : areas_) {
    all_.push_back(each.id());
    steps_.push_back(steps_from({each.id()}));
  }
  for (const AreaId id : all_) {
    require(steps_between(1, id) != unreached, "There is no way over land from {} to {}.", in_quotes(name(1)),
            in_quotes(name(id)));
  }
}

std::vector<int> AreaMap::steps_from(const std::vector<AreaId>& starts) const {
  std::vector<int> steps(areas_.size(), unreached);
  for (const AreaId start : starts) {
    steps.at(start - 1) = 0;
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

}  // namespace sandtable::rules

#pragma once

#include <memory>
#include <string>
#include <unordered_map>

#include "rules/core/rules.hpp"

namespace sandtable::host {

// Prepared rules are most of a game's memory and never change, so games of one scenario and house rules share them.
class RuleCache {
 public:
  std::shared_ptr<const rules::Rules> prepare(const rules::System& system, const state::Scenario& scenario,
                                              const rules::HouseValues& values);

 private:
  // By a hash of all that they were prepared from.
  std::unordered_map<std::string, std::weak_ptr<const rules::Rules>> in_use_;
};

}  // namespace sandtable::host

#pragma once

#include <map>
#include <string>

#include "rules/core/rules.hpp"

namespace sandtable::tests {

// Random players seldom cross a whole table, so besides the shipped scenarios there are cramped ones in which they must
// fight.
const std::map<std::string, state::Scenario>& scenarios_to_play();

// Each rule is left alone, or set to an end of its range or to a value within it.
rules::HouseValues random_house_rules(const state::Scenario& scenario, std::uint32_t seed);

}  // namespace sandtable::tests

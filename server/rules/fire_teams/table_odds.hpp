#pragma once

#include "rules/core/house_rules.hpp"
#include "rules/core/odds.hpp"

namespace sandtable::fire_teams {

// A shot at an unhurt man.
rules::Odds table_odds(const rules::HouseValues& values, rules::OddsKeys& keys);

}  // namespace sandtable::fire_teams

#pragma once

#include "rules/core/house_rules.hpp"
#include "rules/core/odds.hpp"

namespace sandtable::armour {

rules::Odds table_odds(const rules::HouseValues& values, rules::OddsKeys& keys);

}  // namespace sandtable::armour

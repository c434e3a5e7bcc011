#pragma once

#include "rules/snap_shot/battle.hpp"

namespace sandtable::snap_shot {

wire::Preview ask_fire(const Battle& battle, Form& form);
void apply_fire(Play& play, Form& form);

// One shot on a real table, at a man who is unhurt.
rules::Odds table_odds(const rules::HouseValues& values, rules::OddsKeys& keys);

}  // namespace sandtable::snap_shot

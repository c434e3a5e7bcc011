#pragma once

#include "rules/burst_fire/battle.hpp"

namespace sandtable::burst_fire {

bool may_fire(const Battle& battle, PieceId man);

wire::Preview ask_fire(const Battle& battle, Form& form);
void apply_fire(Play& play, Form& form);

// One shot on a real table, at a man who is unhurt.
rules::Odds table_odds(const rules::HouseValues& values, rules::OddsKeys& keys);

}  // namespace sandtable::burst_fire

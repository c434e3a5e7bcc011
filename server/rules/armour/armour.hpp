#pragma once

#include "rules/armour/battle.hpp"
#include "rules/core/rules.hpp"

namespace sandtable::armour {

// The three ways for battalions to fire that Wally Simon compared in February 1998.
const rules::System& system();

// For bots. `rules` must be this system's.
Battle battle_in(const rules::Rules& rules, const rules::State& state);

}  // namespace sandtable::armour

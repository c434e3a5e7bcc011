#pragma once

#include "rules/core/rules.hpp"
#include "rules/island/battle.hpp"

namespace sandtable::island {

const rules::System& system();

// For bots. `rules` must be this system's.
const Theatre& theatre_in(const rules::Rules& rules);

}  // namespace sandtable::island

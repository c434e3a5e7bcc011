#pragma once

#include "rules/campaign/war.hpp"
#include "rules/core/rules.hpp"

namespace sandtable::campaign {

const rules::System& system();

// For bots. The rules must be this system's.
const Theatre& theatre_in(const rules::Rules& rules);

}  // namespace sandtable::campaign

#pragma once

#include "rules/core/rules.hpp"

namespace sandtable::fire_teams {

// Wally Simon's skirmish rules of September 1999: teams of three men, activated by cards.
const rules::System& system();

}  // namespace sandtable::fire_teams

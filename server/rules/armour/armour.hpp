#pragma once

#include "rules/core/rules.hpp"

namespace sandtable::armour {

// The three ways for battalions to fire that Wally Simon compared in February 1998.
const rules::System& system();

}  // namespace sandtable::armour

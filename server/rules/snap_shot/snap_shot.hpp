#pragma once

#include "rules/core/rules.hpp"

// Single men who act as their cards come up, after Wally Simon's article of December 1981.
namespace sandtable::snap_shot {

const rules::System& system();

}  // namespace sandtable::snap_shot

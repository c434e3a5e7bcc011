#pragma once

#include "rules/core/rules.hpp"

// Squads that buy their hits with bursts, after Wally Simon's article of March 2002.
namespace sandtable::burst_fire {

const rules::System& system();

}  // namespace sandtable::burst_fire

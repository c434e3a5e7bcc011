#pragma once

#include "state/scenario.pb.h"

namespace sandtable::record {

// An imported scenario has not been through the reader of TOML, so it is held to the same limits here.
void require_sound_scenario(const state::Scenario& scenario);

}  // namespace sandtable::record

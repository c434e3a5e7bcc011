#pragma once

#include "common/limits.hpp"
#include "state/scenario.pb.h"

namespace sandtable::record {

// The server makes some names out of those that people give: "The battle of Mill Lane", "Grey 12" and "Adams 2".
inline constexpr std::size_t made_name_characters = 2 * limits::name_characters;

// An imported scenario has not been through the reader of TOML, so it is held to the same limits here.
void require_sound_scenario(const state::Scenario& scenario);

}  // namespace sandtable::record

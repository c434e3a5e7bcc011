#pragma once

#include <string_view>

#include "state/scenario.pb.h"

namespace sandtable::scenarios {

// For the scenarios that are built in, which tests check in full: this checks only their form, so it is quick.
// Refuses at the first error, with its line and column. A user's file goes to read_scenario_file.
state::Scenario read_scenario(std::string_view name, std::string_view toml_text);

}  // namespace sandtable::scenarios

#pragma once

#include <string_view>

#include "state/scenario.pb.h"

namespace sandtable::scenarios {

// Reads a scenario's TOML, as docs/scenarios.md describes it. Refuses at the first problem, with its line and column.
state::Scenario read_scenario(std::string_view name, std::string_view toml_text);

}  // namespace sandtable::scenarios

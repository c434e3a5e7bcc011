#pragma once

#include "scenarios/toml_section.hpp"
#include "state/scenario.pb.h"

namespace sandtable::scenarios {

inline bool is_campaign(const state::Scenario& scenario) {
  return scenario.system() == "campaign";
}

// The file's [[region]] sections, with a copy of each table that they name.
void read_regions(const Section& file, state::Scenario& scenario);

// A side's base and forces. The scenario has its regions, and that side.
void read_army(const Section& section, std::uint32_t side, state::Scenario& scenario);

}  // namespace sandtable::scenarios

#pragma once

#include "scenarios/toml_section.hpp"

namespace sandtable::scenarios {

struct DraftInFile {
  wire::Draft draft;
  Reading reading;
  std::vector<toml::source_position> places_of_settings;
};

// Only the shape of the document is checked here. What it means is for problems_in.
DraftInFile read_draft(const toml::table& document);

}  // namespace sandtable::scenarios

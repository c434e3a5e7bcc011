#pragma once

#include <string>
#include <string_view>

#include "wire/draft.pb.h"

// A scenario as a TOML file. docs/scenarios.md gives the format.
namespace sandtable::scenarios {

// From a file's bytes, as any common editor saves them. Every problem has its line and column. The draft is set if the
// file could be understood, even when it cannot be played.
wire::DraftReport read_scenario_file(std::string_view bytes);

std::string write_scenario_file(const wire::Draft& draft);

}  // namespace sandtable::scenarios

#pragma once

#include <string>
#include <string_view>

#include "wire/draft.pb.h"

// A scenario as a TOML file. docs/scenarios.md gives the format.
namespace sandtable::scenarios {

// From a file's bytes, as any common editor saves them. Every problem has its line and column. The draft is set if the
// file could be understood, even when it cannot be played.
wire::DraftReport read_scenario_file(std::string_view bytes);

// The name of such a file's picture, even if the file has mistakes. Empty if it names none, or cannot be parsed.
std::string picture_named_in(std::string_view bytes);

// An error at the place where such a file names its picture, for whoever has looked for that.
wire::Problem problem_with_picture(std::string_view bytes, std::string_view text, std::string_view mend);

// Unfinished work can be written too, though only a draft with no error is sure to read back.
std::string write_scenario_file(const wire::Draft& draft);

}  // namespace sandtable::scenarios

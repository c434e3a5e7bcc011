#pragma once

#include <string>
#include <string_view>

#include "wire/draft.pb.h"

// Forces as CSV or cells pasted from a spreadsheet. docs/rosters-and-maps.md gives the columns.
namespace sandtable::scenarios {

// The draft with the roster's men, each given a place. After an error, which names its row, there is no draft.
wire::DraftReport read_roster(const wire::Draft& draft, std::string_view bytes);

std::string write_roster(const wire::Draft& draft);

}  // namespace sandtable::scenarios

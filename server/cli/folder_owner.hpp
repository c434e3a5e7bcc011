#pragma once

#include <string>

namespace sandtable::cli {

// Refuses a data folder that this user may not open, and says who may.
void require_access(const std::string& folder);

// Before anything is written in the data folder. New files are then owner-only, and root becomes the folder's owner for
// good, so that it leaves nothing there which the server cannot open. Files elsewhere must be opened first.
void act_as_owner_of(const std::string& folder);

}  // namespace sandtable::cli

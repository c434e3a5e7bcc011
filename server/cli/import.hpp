#pragma once

#include "cli/settings.hpp"

namespace sandtable::cli {

// Through the folder's server if one is running, since one connection does all the writing.
void import_game(const Settings& settings, const std::string& file);

}  // namespace sandtable::cli

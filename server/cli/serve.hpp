#pragma once

#include "cli/settings.hpp"

namespace sandtable::cli {

// Returns when the server is stopped by a signal.
void serve(const Settings& settings);

}  // namespace sandtable::cli

#pragma once

#include <string>

namespace sandtable::cli {

// To standard error. Only warnings and errors are logged until a level is set.
void start_logging();

// Refuses a name that is not a level's.
void set_log_level(const std::string& name);

}  // namespace sandtable::cli

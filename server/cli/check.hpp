#pragma once

#include <string>

#include "state/scenario.pb.h"

namespace sandtable::cli {

struct CheckOptions {
  std::string file;

  // For a roster. Left empty, it is whichever knows the roster's weapons.
  std::string system;
  bool json = false;
};

// Prints what it understood of a scenario, roster or map, and every problem. If any is an error, it then refuses.
void check_file(const CheckOptions& options);

// A shipped scenario or a file. Refuses a file that has errors, with all of them.
state::Scenario scenario_named(const std::string& name);

}  // namespace sandtable::cli

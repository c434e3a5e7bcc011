#pragma once

#include <string>
#include <vector>

namespace sandtable::cli {

struct OddsOptions {
  std::string system;
  std::vector<std::string> keys;
  std::string preset;
  std::string rules_file;
  std::vector<std::string> rules;
  bool json = false;
};

// Prints the terms and outcomes of one shot, for a game on a real table.
void print_odds(const OddsOptions& options);

}  // namespace sandtable::cli

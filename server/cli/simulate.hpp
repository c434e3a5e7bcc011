#pragma once

#include <string>
#include <vector>

namespace sandtable::cli {

struct SimulateOptions {
  std::string scenario;
  int games = 1000;
  std::string seed = "1";
  std::string bots = "scripted";
  bool both_sides = false;

  std::vector<std::string> presets;
  std::string rules_file;
  std::vector<std::string> rules;
  std::string sweep;

  // 0 is one for each core.
  int threads = 0;

  bool json = false;

  // "-" is standard output.
  std::string csv_file;
  std::string html_file;
};

// Has bots play a scenario many times, and prints what came of it. If a game had no result, it then refuses.
void simulate(const SimulateOptions& options);

}  // namespace sandtable::cli

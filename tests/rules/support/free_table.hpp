#pragma once

#include <string>
#include <vector>

#include "rules/support/test_game.hpp"

namespace sandtable::tests {

struct TestPiece {
  std::string name;
  At at;
  std::string kind = "rifle";
  int team = 1;
  bool on_roof = false;
};

// Blue against Red on a table of 72 by 48, Blue going first. `more` is TOML: its [[terrain]] and [[objective]].
state::Scenario free_table(std::string_view system, const std::vector<TestPiece>& blue,
                           const std::vector<TestPiece>& red, std::string_view more = {});

// TOML for a terrain feature. `points` is "[0, 0], [5, 0]".
std::string terrain_toml(std::string_view kind, std::string_view points, std::string_view more = {});

}  // namespace sandtable::tests

#pragma once

#include <string>
#include <vector>

namespace sandtable::lab {

// A house rule, and the values to try it at.
struct Sweep {
  std::string rule;
  std::vector<std::string> values;
};

// Reads "NAME=A,B,C" or "NAME=FROM..TO:STEP". Without a step, it takes a round one that gives ten values or fewer.
// Whether the rule exists and allows the values is the caller's to check.
Sweep read_sweep(const std::string& text);

}  // namespace sandtable::lab

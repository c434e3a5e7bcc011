#pragma once

#include <string>
#include <vector>

namespace sandtable::terminal {

struct NewGameOptions {
  std::string club_link;
  std::string scenario;
  std::string preset;
  std::string rules_file;

  // Each is NAME=VALUE.
  std::vector<std::string> rules;
  std::string ca_file;
};

// Creates a game, and prints an invitation a line, in side order.
void new_game(const NewGameOptions& options);

}  // namespace sandtable::terminal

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

  // Each is SIDE or SIDE=BOT.
  std::vector<std::string> seats;
  bool umpire = false;

  // Empty to create it as a newcomer.
  std::string personal_link;
  std::string ca_file;
};

// Creates a game, and prints an invitation a line, in side order and with the umpire's last.
void new_game(const NewGameOptions& options);

}  // namespace sandtable::terminal

#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace sandtable::terminal {

struct PlayOptions {
  std::string link;
  std::optional<std::string> name;
  std::string game;
  std::string ca_file;
  bool json = false;
  bool random = false;
  std::optional<std::uint64_t> seed;
  bool never_confirm = false;
};

// Follows the link to its game, and plays it.
void play_game(const PlayOptions& options);

}  // namespace sandtable::terminal

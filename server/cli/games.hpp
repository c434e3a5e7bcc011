#pragma once

#include <string>

namespace sandtable::cli {

struct GamesOptions {
  std::string data;
  bool json = false;
};

// Prints the stored games, the newest first. It only reads, so it works beside a running server.
void list_games(const GamesOptions& options);

}  // namespace sandtable::cli

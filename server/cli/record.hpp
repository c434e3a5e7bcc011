#pragma once

#include <string>

// The commands that read a game's record. They work beside a running server.
namespace sandtable::cli {

struct WriteGameOptions {
  std::string data;
  std::string game;
  std::string file;

  // A side's name, "onlookers" or "umpire".
  std::string viewer;
};

// The whole game, unless a viewer is named.
void export_game(const WriteGameOptions& options);

// A report gets passed around, so of a game in play it holds what onlookers know, unless a viewer is named.
void report_game(const WriteGameOptions& options);

void verify_file(const std::string& path);

}  // namespace sandtable::cli

#pragma once

#include <span>
#include <string_view>

#include "client/terminal/net/session.hpp"
#include "client/terminal/play/dialogue.hpp"
#include "common/length.hpp"
#include "common/notation.hpp"
#include "common/words.hpp"

namespace sandtable::terminal {

// What a command works with.
struct Desk {
  Session& session;
  Dialogue& dialogue;

  // The line after the command's name, as it was typed and as words.
  std::string rest;
  Words words;

  bool ask_to_confirm = true;
  bool quit = false;

  bool confirms(const std::string& question) const { return !ask_to_confirm || dialogue.confirm(question); }
};

// What can be typed besides orders. These are the client's own, and the same for every rule system.
struct Command {
  std::string_view name;
  std::string_view arguments;
  std::string_view purpose;

  // It refuses what it cannot do.
  void (*run)(Desk& desk);

  // Tab completes the names of pieces after it.
  bool names_pieces = false;
};

std::span<const Command> commands();

// A row of help for each.
std::vector<Lines> help_rows(std::span<const Command> some);

OrderContext order_context(Session& session);

// The map, at the size of the screen.
Lines map_for(const Screen& screen, const Game& game, std::optional<Point> centre = {});

}  // namespace sandtable::terminal

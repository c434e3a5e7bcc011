#pragma once

#include <cstdint>
#include <memory>

namespace sandtable::host {

class BotShelf;

// What a room knows of its bots' work. None of it is stored.
struct BotDuty {
  std::shared_ptr<BotShelf> shelf;

  // From when one is asked for an order until that is drawn up or dropped.
  bool thinking = false;
  int suggestions = 0;

  // A dispatch to its campaign, or to one of its battles, is on its way.
  bool dispatching = false;

  // The game is being deleted, or has been, so nothing more is done for it.
  bool condemned = false;

  // How often the server's own work for the game has failed since the game last changed, and the rest that follows.
  int failures = 0;
  std::uint32_t resting_until = 0;
};

}  // namespace sandtable::host

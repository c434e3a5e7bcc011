#pragma once

#include "client/terminal/draw/line.hpp"
#include "client/terminal/net/game.hpp"

namespace sandtable::terminal {

// Remembers how much of a game has been shown, and gives the rest.
class Narrator {
 public:
  // The events, chat, arrivals and halts since it was last asked. The first time, only the last few.
  Lines news(const Game& game);

  // The prompt, if it has changed; with the cards and the offers, if it is for the viewer to act, or else whom he waits
  // for.
  Lines new_prompt(const Game& game, int columns);

 private:
  int edition_ = -1;
  std::size_t events_told_ = 0;
  std::size_t chat_told_ = 0;
  wire::Company company_;
  std::string own_part_;
  std::string briefings_;
  std::string seated_owner_;
  std::string proceedings_;
  std::string battles_;
  std::string prompt_;
  std::string awaited_;
};

}  // namespace sandtable::terminal

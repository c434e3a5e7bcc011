#pragma once

#include <cstdint>
#include <random>

#include "client/terminal/net/session.hpp"

namespace sandtable::terminal {

// Picks among the offers at random.
class RandomPlayer {
 public:
  explicit RandomPlayer(std::uint64_t seed) : random_(seed) {}

  // Gives one order if the game waits for one. False if there is nothing to do but wait.
  bool act(Session& session);

  // A battle's end is not the end, if he came to it from its campaign.
  static bool is_done(const Session& session) { return session.game().is_over() && !session.is_visiting_battle(); }

 private:
  bool change_tables(Session& session);

  std::string last_battle_;
  std::mt19937_64 random_;
};

}  // namespace sandtable::terminal

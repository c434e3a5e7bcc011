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

 private:
  std::mt19937_64 random_;
};

}  // namespace sandtable::terminal

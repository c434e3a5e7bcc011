#pragma once

#include <array>
#include <optional>

#include "bots/core/bot.hpp"
#include "support/inner_club.hpp"

namespace sandtable::bench {

// A scenario's rules, and the `scripted` bot for them.
struct Tactician {
  explicit Tactician(const state::Scenario& played);

  state::Scenario scenario;
  std::unique_ptr<const rules::Rules> rules;
  std::unique_ptr<const bots::Bot> bot;
};

// A game that two members are watching. It reads the game's seed from the store and plays a copy, so it can write out
// all the orders that bots would give before the host is sent any.
class ScriptedGame {
 public:
  // `create` names the tactician's scenario.
  ScriptedGame(InnerClub& club, const Tactician& tactician, wire::CreateGame create, std::uint64_t bots_seed);

  Player& player(rules::Side side) { return side == 0 ? first_ : second_; }
  wire::Request watch() const;

  // Nothing once the game is over.
  std::optional<wire::Request> next_order();

  // For the first side, while it sets up. Each pair moves a man and takes the move back, and so adds only history.
  wire::Request next_filler();

 private:
  wire::Request giving(wire::Order order) const;

  const Tactician& tactician_;
  Player first_;
  Player second_;
  std::string id_;
  Seed seed_{};
  std::optional<rules::State> state_;
  std::uint32_t entries_ = 1;
  bots::Random random_;
};

}  // namespace sandtable::bench

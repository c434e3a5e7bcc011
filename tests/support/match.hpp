#pragma once

#include <array>
#include <functional>

#include "support/client.hpp"

namespace sandtable::testing {

// A game that Ann has created and Bob has joined by her invitation. Both are watching.
class Match {
 public:
  struct Move {
    Client* player;
    wire::Order order;
  };

  explicit Match(Venue& venue, const std::vector<wire::Setting>& settings = {}, const std::string& scenario = "khril");

  Client& player(std::uint32_t side) { return side == 0 ? ann : bob; }
  Client& other(const Client& client) { return &client == &ann ? bob : ann; }

  // A legal order for someone that the game waits for. It is not given.
  Move pick_move();

  // Gives it, and waits until both have heard.
  void play(const Move& move);

  // At random, until the condition holds. Throws if the game ends first.
  void play_until(const std::function<bool()>& condition);
  void play_orders(int count);
  void play_to_the_end();

  // Plays on at random until the next legal order is one that `wanted` accepts, and does not give that one.
  Move play_up_to(const std::function<bool(const Move&)>& wanted);

  bool is_over() const { return ann.update().view().has_result(); }

  // Issues the onlookers' link, and follows it.
  Client onlooker();

  Venue& venue;
  Client ann;
  Client bob;
  std::string game;
  std::string invitation;
  std::mt19937_64 random{1};
};

wire::Setting setting(const std::string& name, const std::string& value);

}  // namespace sandtable::testing

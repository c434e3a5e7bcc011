#pragma once

#include "local_venue.hpp"
#include "support/match.hpp"
#include "support/matchers.hpp"
#include "toy_rules.hpp"

namespace sandtable::testing {

// Ann and Bob at a game of the toy rules.
class ToyMatch : public ::testing::Test {
 protected:
  wire::Reply attempt(Client& player, const std::string& verb) {
    wire::Reply reply = player.attempt(requests::give(toy_order(verb, &player == &bob ? 1 : 0)));
    match.other(player).catch_up();
    return reply;
  }

  void give(Client& player, const std::string& verb) { ASSERT_THAT(attempt(player, verb), IsDone()); }

  stored::Entry last_entry() { return venue.read().last_entry(venue.read().game(match.game).value().key); }

  LocalVenue venue{toy_system};
  Match match{venue};
  Client& ann = match.ann;
  Client& bob = match.bob;
};

inline std::vector<std::string> sentences(const Client& client) {
  std::vector<std::string> texts;
  for (const wire::Event& event : client.events()) {
    texts.push_back(event.text());
  }
  return texts;
}

}  // namespace sandtable::testing

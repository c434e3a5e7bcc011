#pragma once

#include <fmt/format.h>

#include "common/random_orders.hpp"
#include "local_venue.hpp"
#include "rules/systems.hpp"
#include "support/club_night.hpp"
#include "support/match.hpp"
#include "support/matchers.hpp"

namespace sandtable::testing {

// A host with the real rules.
class NightVenue : public ::testing::Test {
 protected:
  stored::Entry last_entry(const ClubNight& night) {
    return venue.read().last_entry(venue.read().game(night.game).value().key);
  }

  LocalVenue venue{rules::find_system};
};

inline std::vector<std::uint32_t> pieces_offered(const Client& player) {
  std::vector<std::uint32_t> pieces;
  for (const wire::Offer& offer : player.update().offers()) {
    if (offer.piece() != 0 && std::ranges::count(pieces, offer.piece()) == 0) {
      pieces.push_back(offer.piece());
    }
  }
  return pieces;
}

// A legal order from one of his offers with the verb.
inline wire::Order order_to(Client& player, const std::string& verb, std::mt19937_64& random) {
  std::vector<wire::Offer> offers(player.update().offers().begin(), player.update().offers().end());
  std::erase_if(offers, [&](const wire::Offer& offer) { return offer.verb() != verb; });
  const auto ask = [&](const wire::Order& order) { return player.call(requests::ask(order)).advice(); };
  return random_order(offers, ask, random).value();
}

// One scenario of each system.
inline const auto one_of_each_system = ::testing::Values("khril", "crossroads", "patrol", "tank-country", "invasion");

inline std::string name_for_test(const ::testing::TestParamInfo<const char*>& scenario) {
  std::string name = scenario.param;
  std::ranges::replace(name, '-', '_');
  return name;
}

}  // namespace sandtable::testing

#pragma once

#include "bots/standing/standing.hpp"
#include "host/bot_orders.hpp"
#include "host/change.hpp"

// Carrying out standing orders.
namespace sandtable::host {

// A small decision that waits for a member's seats, and the policy of his that answers it.
struct StandingErrand {
  std::string member;
  rules::Side side = 0;
  SeatIds seats;
  const bots::standing::Decision* decision = nullptr;
  const bots::standing::Policy* policy = nullptr;

  friend bool operator==(const StandingErrand&, const StandingErrand&) = default;
};

std::optional<StandingErrand> standing_errand_due(const Game& game);

// Works out the order on a worker, from what the side knows. `take` is given nothing if that fails.
void ask_standing_order(Club& club, Room& room, const StandingErrand& errand, TakeOrder take);

// The entry is just as if the member had given the order. With no order, the rest of the go is left to him.
void give_standing_order(Change& change, const StandingErrand& errand, const std::optional<wire::Order>& order);

}  // namespace sandtable::host

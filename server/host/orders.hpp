#pragma once

#include "host/change.hpp"

// Drawing up an order's entry, whoever gives it: a player, the umpire, or the server for a seat.
namespace sandtable::host {

// With real dice, the order may be left on the agenda to wait for them. Throws a refusal with its code.
void give_order(Change& change, const stored::GivenOrder& given);

// Runs the order that waits for dice again, with these rolls after those that it has had. The server rolls each 0.
void enter_rolls(Change& change, const std::vector<std::uint32_t>& rolls);

// Restores the state from before the author's latest order. `at_update` is one of the audience's.
void undo_order(Change& change, store::Reader& reader, rules::Audience audience, std::uint32_t at_update);

// The seats for which a viewer gives an order, and whether he does so as the umpire.
stored::GivenOrder order_from(const Game& game, const Viewer& viewer, const wire::Order& order);

// Refuses a side on which he has no seat, unless he is the umpire.
void require_command(const Game& game, const Viewer& viewer, rules::Side side);

// It only says that its seats have finished, while others of the side have not.
bool ends_only_a_part(const Game& game, const stored::GivenOrder& given);

}  // namespace sandtable::host

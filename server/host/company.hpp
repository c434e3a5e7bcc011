#pragma once

#include "host/room.hpp"

// Who is at the table, and what holds it up. It is built from a game's standing, which no unseen entry changes.
namespace sandtable::host {

// `room` says who is online, and is null if nobody is.
google::protobuf::RepeatedPtrField<wire::Seat> seats_on_wire(const store::GameRecord& game,
                                                             const stored::Standing& standing, const Room* room);

// For a snapshot. He is not told again until it changes.
wire::Company company_to_tell(Room& room, Visitor& watcher, std::uint32_t now);

// Tells each watcher for whom it has changed.
void announce_company(Room& room, std::uint32_t now);

}  // namespace sandtable::host

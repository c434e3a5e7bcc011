#pragma once

#include "host/club.hpp"

// What the host knows of a member's time away: his holiday, and how far he has looked at each game.
namespace sandtable::host {

wire::Welcome welcome_for(Club& club, const Visitor& visitor);

// 0 for someone without a seat.
std::uint32_t last_looked(store::Reader& reader, const Game& game, const Viewer& viewer);

}  // namespace sandtable::host

#pragma once

#include "host/game.hpp"

// The umpire's clock on each go.
namespace sandtable::host {

// Starts, stops or clears the game's timer to suit how the game now stands. Only an entry that everyone saw may start
// it afresh, or it would give the others away.
void keep_time(Game& game, bool seen_by_all, std::uint32_t now);

// Nothing while no go is timed.
std::optional<std::uint32_t> seconds_left(const stored::Timer& timer, std::uint32_t now);

// Differs between two timers just when they would show different times.
std::string time_of(const stored::Timer& timer);

bool is_timed(const stored::Timer& timer, rules::Side side);

}  // namespace sandtable::host

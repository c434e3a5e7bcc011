#pragma once

#include "client/terminal/draw/proceedings.hpp"

namespace sandtable::terminal {

// "Fri 8 Jan, 14:05", by this machine's time zone. `time` is in seconds since 1970.
std::string day_and_hour(std::uint32_t time);

// A line for each side whose move has a deadline.
Lines draw_deadlines(const Game& game);

}  // namespace sandtable::terminal

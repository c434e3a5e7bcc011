#pragma once

#include "client/terminal/draw/line.hpp"
#include "client/terminal/net/game.hpp"

namespace sandtable::terminal {

// Who sits where, and whether he is there now.
Lines draw_company(const Game& game);

// A line for each player who has come or gone since `before`.
Lines draw_arrivals(const wire::Company& before, const Game& game);

}  // namespace sandtable::terminal

#pragma once

#include "client/terminal/draw/line.hpp"
#include "client/terminal/net/game.hpp"

namespace sandtable::terminal {

// Who sits where, whether he is there now, and whether the table waits for him. Seats are numbered from 1.
Lines draw_company(const Game& game);

// A line for each player who has come or gone since `before`.
Lines draw_arrivals(const wire::Company& before, const Game& game);

// "You command Blue."
Line draw_own_part(const Game& game);

// "Waiting for Ann and Bob." Nothing if no seat is waited for.
Lines draw_awaited(const Game& game);

}  // namespace sandtable::terminal

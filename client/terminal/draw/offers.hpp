#pragma once

#include "client/terminal/draw/line.hpp"
#include "client/terminal/net/game.hpp"

namespace sandtable::terminal {

// A row for each verb on offer: what it does, and who can do it.
Lines draw_offers(const Game& game, int columns);

// Only who can act, and the verbs that are not asides.
Lines draw_offers_briefly(const Game& game, int columns);

}  // namespace sandtable::terminal

#pragma once

#include "client/terminal/draw/line.hpp"
#include "client/terminal/net/game.hpp"

namespace sandtable::terminal {

// Those of the viewer's own sides.
Lines draw_secret_briefings(const Game& game);

// Nothing unless the scenario's owner plays in the game.
Lines draw_seated_owner(const Game& game);

}  // namespace sandtable::terminal

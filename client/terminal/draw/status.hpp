#pragma once

#include "client/terminal/draw/line.hpp"
#include "client/terminal/net/game.hpp"

namespace sandtable::terminal {

// The battle, the briefings and whom the viewer commands.
Lines draw_opening(const Game& game);

// The stage, the score and what the game waits for.
Lines draw_prompt(const wire::View& view);

Lines draw_result(const Game& game);

}  // namespace sandtable::terminal

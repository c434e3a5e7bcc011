#pragma once

#include "client/terminal/draw/line.hpp"
#include "client/terminal/net/game.hpp"

namespace sandtable::terminal {

// A campaign's battles, with how to open each that has a game.
Lines draw_battles(const wire::View& view);

// Only those that are not over.
Lines draw_present_battles(const wire::View& view);

}  // namespace sandtable::terminal

#pragma once

#include "client/terminal/draw/line.hpp"
#include "client/terminal/net/game.hpp"

namespace sandtable::terminal {

// What bears on play: "beach, HQ destroyed", or "Blue's, 2 points, Fire teams". Empty for a plain area.
std::string features_of(const wire::Area& area, const Game& game);

// A row for each: its number on the map, what it is, who is in it, and its neighbours' numbers.
Lines draw_areas(const Game& game);

// One area, with its neighbours by name.
Lines draw_area(const wire::Area& area, const Game& game);

}  // namespace sandtable::terminal

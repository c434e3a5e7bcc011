#pragma once

#include <optional>

#include "client/terminal/draw/line.hpp"
#include "client/terminal/net/game.hpp"
#include "common/length.hpp"

namespace sandtable::terminal {

// The table from above, with its key, in at most so many columns; the key may go beyond the rows.
// With a centre, it is a close view of the ground around that point.
Lines draw_map(const Game& game, int columns, int rows, std::optional<Point> centre = {});

}  // namespace sandtable::terminal

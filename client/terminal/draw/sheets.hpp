#pragma once

#include "client/terminal/draw/line.hpp"
#include "client/terminal/net/game.hpp"

namespace sandtable::terminal {

// "Rounds 8/10 +1 clip".
Line draw_stat(const wire::Stat& stat);

// A cell for each value on a piece's sheet.
Lines stat_cells(std::uint32_t piece, const wire::View& view);

// A row for each piece, under its side. A star marks those that may act. Then the last sightings of unseen enemies.
Lines draw_sheets(const Game& game);

}  // namespace sandtable::terminal

#pragma once

#include <optional>

#include "client/terminal/draw/line.hpp"
#include "client/terminal/net/game.hpp"
#include "common/length.hpp"

namespace sandtable::terminal {

bool has_role(const wire::Piece& piece, std::string_view role);

// Its own point, or the centre of its area. Nothing if it is off the table.
std::optional<Point> position_of(const wire::Piece& piece, const wire::Table& table);

// "12.5,30", the name of its area, or "gone".
std::string whereabouts(const wire::Piece& piece, const wire::Table& table);

// Its name in its side's colour. Empty if the view has no such piece.
Line piece_name(std::uint32_t id, const wire::View& view);

// One piece in words.
Lines draw_piece(const wire::Piece& piece, const Game& game);

// What a piece sees.
Lines draw_sight(const wire::Sight& sight, const wire::View& view);

}  // namespace sandtable::terminal

#pragma once

#include "client/terminal/draw/line.hpp"
#include "client/terminal/net/game.hpp"

namespace sandtable::terminal {

// What holds the table up or hurries it: a halt, a real die that is waited for, a clock, a proposal.
Lines draw_proceedings(const Game& game);

Lines draw_rewind_cost(const wire::RewindCost& cost);

// Each field's name, its value, and the values that it can have.
Lines draw_piece_form(const wire::PieceForm& form);

}  // namespace sandtable::terminal

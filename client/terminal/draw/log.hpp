#pragma once

#include <span>

#include "client/terminal/draw/line.hpp"
#include "client/terminal/net/game.hpp"

namespace sandtable::terminal {

// "80" for the figure that a sum starts from, and "+10" or "-10" for a modifier.
std::string term_figure(const wire::Term& term);

// Each event, with its dice and the sum behind them. Those that a later one of them undoes or rewinds are marked.
Lines draw_events(std::span<const wire::Event> events);

// The first event of each update, with the number by which a rewind names it.
Lines draw_timeline(std::span<const wire::Event> events);

Line draw_chat(const wire::ChatLine& chat, const Game& game);

}  // namespace sandtable::terminal

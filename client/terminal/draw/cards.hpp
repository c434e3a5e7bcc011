#pragma once

#include "client/terminal/draw/line.hpp"
#include "wire/play.pb.h"

namespace sandtable::terminal {

// Each hand that holds a card, under its title.
// Every hand and panel.
Lines draw_cards(const wire::View& view, int columns);

// Those that bear on the next order: the contest being played, or a hand to be chosen from, or cards that are drawn.
Lines draw_cards_in_use(const wire::Update& update, int columns);

}  // namespace sandtable::terminal

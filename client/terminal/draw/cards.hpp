#pragma once

#include "client/terminal/draw/line.hpp"
#include "wire/view.pb.h"

namespace sandtable::terminal {

// Each hand that holds a card, under its title.
Lines draw_cards(const wire::View& view, int columns);

}  // namespace sandtable::terminal

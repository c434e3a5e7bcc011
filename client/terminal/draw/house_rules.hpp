#pragma once

#include <span>

#include "client/terminal/draw/line.hpp"
#include "wire/house_rules.pb.h"

namespace sandtable::terminal {

// What the players have changed, and apart from that what the scenario lays down. Nothing for a game by the book.
Lines draw_house_rules(std::span<const wire::HouseRule> departures);

}  // namespace sandtable::terminal

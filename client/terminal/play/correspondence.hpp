#pragma once

#include "client/terminal/play/commands.hpp"

// The commands of a game by correspondence.
namespace sandtable::terminal {

void set_pace(Desk& desk);
void chase(Desk& desk);
void set_holiday(Desk& desk);

}  // namespace sandtable::terminal

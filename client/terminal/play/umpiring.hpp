#pragma once

#include "client/terminal/play/commands.hpp"

namespace sandtable::terminal {

// Does the act that the line names, or lists them all. Whether he is the umpire is for the server to judge.
void act_as_umpire(Desk& desk);

}  // namespace sandtable::terminal

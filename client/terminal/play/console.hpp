#pragma once

#include "client/terminal/net/session.hpp"

namespace sandtable::terminal {

// Plays by typed orders and commands, until the game or the input ends or the player quits.
void play_by_hand(Session& session, bool ask_to_confirm);

}  // namespace sandtable::terminal

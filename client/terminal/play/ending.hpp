#pragma once

#include "client/terminal/net/session.hpp"
#include "client/terminal/play/screen.hpp"

namespace sandtable::terminal {

// Prints a finished game's result, and checks its dice against the seed's hash as this user first saw it.
// Dice that fail the check are a Refusal.
void close_game(Session& session, const std::string& first_seed_hash, const Screen& screen);

}  // namespace sandtable::terminal

#pragma once

#include <span>

#include "client/terminal/net/session.hpp"
#include "client/terminal/play/screen.hpp"

namespace sandtable::terminal {

// Prints a finished game's result, and checks its dice against each seed's hash as this user first saw it.
// Dice that fail the check are a Refusal.
void close_game(Session& session, std::span<const std::string> seed_hashes, const Screen& screen);

}  // namespace sandtable::terminal

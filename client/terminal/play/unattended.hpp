#pragma once

#include <optional>

#include "client/terminal/net/session.hpp"
#include "client/terminal/play/random_player.hpp"

namespace sandtable::terminal {

// Plays at random to the end of the game, and prints its log.
void play_at_random(Session& session, RandomPlayer& player);

// Passes on requests in JSON to the end of the input; or, beside a random player, to the end of the game.
void play_by_json(Session& session, std::optional<RandomPlayer>& player);

}  // namespace sandtable::terminal

#pragma once

#include "host/change.hpp"

// Finishing a game's next entry: who saw it, and what anyone may know of it. Nothing here stores or sends it.
namespace sandtable::host {

Position first_entry(const rules::System& system, const rules::Rules& rules, const state::Scenario& scenario,
                     const Seed& seed);

// For a new game, once it has its seats. It gives the first entry its time.
void begin_play(Game& game, std::uint32_t now);

// The game as the change leaves it, with its new entry whole. It takes that from the change.
Game game_after(Change& change);

}  // namespace sandtable::host

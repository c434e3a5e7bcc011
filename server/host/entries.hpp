#pragma once

#include "host/game.hpp"

// Making a game's next entry. Nothing here stores or sends it.
namespace sandtable::host {

struct Author {
  std::string member;
  std::string order_id;
};

Position first_entry(const rules::System& system, const rules::Rules& rules, const state::Scenario& scenario,
                     const Seed& seed);

// Throws what rules::play does.
Position order_entry(const Game& game, const Author& author, const wire::Order& order);

// Restores the state from before the order that the game's last entry names as undoable.
Position undo_entry(store::Reader& reader, const Game& game, const Author& author);

}  // namespace sandtable::host

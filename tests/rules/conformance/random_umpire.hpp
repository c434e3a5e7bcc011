#pragma once

#include "rules/conformance/random_game.hpp"

namespace sandtable::tests {

// Moves, adds, removes or changes a piece, or changes a house rule, knowing only the editor's form.
// False if it was refused.
bool meddle(RandomGame& game, const state::Scenario& scenario, std::mt19937_64& random);

}  // namespace sandtable::tests

#pragma once

#include <vector>

#include "rules/burst_fire/battle.hpp"
#include "rules/skirmish/editing.hpp"

// What happens to a game outside its sequence: an umpire's changes, and a waiting player's trials.
namespace sandtable::burst_fire {

// It holds on to all three.
skirmish::SheetEditor sheet_editor(const skirmish::Battlefield& battlefield, const Numbers& numbers, Game& game);

void settle_step(Play& play);

// The games in which the piece has a fresh go.
std::vector<Game> goes_of(const Battle& battle, PieceId piece);

}  // namespace sandtable::burst_fire

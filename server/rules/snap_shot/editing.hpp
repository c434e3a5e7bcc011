#pragma once

#include <vector>

#include "rules/skirmish/editing.hpp"
#include "rules/snap_shot/battle.hpp"

// What happens to a game outside its sequence: an umpire's changes, and a waiting player's trials.
namespace sandtable::snap_shot {

// His cards are brought between a recruit's and a veteran's.
Sheet fresh_sheet(const Numbers& numbers, Weapon weapon, int cards);

// It holds on to all three.
skirmish::SheetEditor sheet_editor(const skirmish::Battlefield& battlefield, const Numbers& numbers, Game& game);

void settle_step(Play& play);

// The games in which the piece has a fresh go.
std::vector<Game> goes_of(const Battle& battle, PieceId piece);

}  // namespace sandtable::snap_shot

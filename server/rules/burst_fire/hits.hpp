#pragma once

#include "rules/burst_fire/battle.hpp"

// What a hit does: Loss Points, the reaction test and falling back. `lost` is the LP that the man had lost before it.
namespace sandtable::burst_fire {

// No more than he has left.
int hit_loss(const Numbers& numbers, int burst, int lost);

// Adds the outcomes of the preview's chance of a hit, out of 100 × 100.
void add_hit_outcomes(wire::Preview& preview, const Numbers& numbers, int burst, int lost, bool is_down);

void cross_off_hit(Play& play, PieceId target, int burst);
void react_to_hit(Play& play, PieceId target, const Figure& firer);

}  // namespace sandtable::burst_fire

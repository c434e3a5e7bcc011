#pragma once

#include "rules/snap_shot/battle.hpp"
#include "rules/snap_shot/nomograph.hpp"

// What a hit does to a man with so much CE: the kill test, and then a wound.
namespace sandtable::snap_shot {

// Adds the outcomes of the preview's chance of a hit, a miss among them.
void add_shot_outcomes(wire::Preview& preview, const Numbers& numbers, Volley volley, int combat_efficiency);

// The CE that a hit costs on average.
double average_loss(const Numbers& numbers, Volley volley, int combat_efficiency);

void take_hit(Play& play, PieceId target, Volley volley);

}  // namespace sandtable::snap_shot

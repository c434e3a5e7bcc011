#pragma once

#include "rules/armour/battle.hpp"

namespace sandtable::armour {

// The chance that a token blows up at the next damage assessment.
int chance_to_blow_up(const Numbers& numbers, const Sheet& sheet);

// Every unit with damage markers tests, on both sides. Only the impact method leaves any.
void assess_damage(Play& play);

}  // namespace sandtable::armour

#pragma once

#include "scenarios/surprise_luck.hpp"
#include "wire/draft.pb.h"

// Each fills in a draft that has only its system and two empty sides.
namespace sandtable::scenarios::surprises {

void make_battle(Luck& luck, wire::Draft& draft);
void make_island(Luck& luck, wire::Draft& draft);
void make_campaign(Luck& luck, wire::Draft& draft);

}  // namespace sandtable::scenarios::surprises

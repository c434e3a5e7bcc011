#pragma once

#include "rules/island/battle.hpp"

// What is shown beside the map.
namespace sandtable::island {

wire::Hand sequence_hand(const Battle& battle, Side side);

// The Rally Zone, and the divisions that have yet to enter.
wire::Panel off_map_panel(const Battle& battle);

// For a game that has a melee, being fought or just decided.
wire::Panel melee_panel(const Battle& battle);

}  // namespace sandtable::island

#pragma once

#include "rules/campaign/war.hpp"

// A turn: orders, marches, battles, retreats and refits.
namespace sandtable::campaign {

bool is_under_way(const Battle& battle);
bool has_battle_under_way(const Game& game);

// The sides are writing their orders.
bool is_planning(const Game& game);

// The force that must say where it retreats, or null.
const Force* force_to_retreat(const War& war);

bool waits_for(const War& war, Side side);

void start_turn(Play& play);

// Goes on from the marches, a battle or a retreat, until someone has something to decide.
void carry_on(Play& play);

}  // namespace sandtable::campaign

#pragma once

#include "rules/burst_fire/battle.hpp"

// A badly hurt man pulls back towards his own edge of the table, and leaves there.
namespace sandtable::burst_fire {

// The edge behind the side, as the scenario's positions face those of the enemy.
Game::Edge own_edge(const state::Field& field, Side side);

bool may_withdraw(const Battle& battle, PieceId man);

wire::Preview ask_withdraw(const Battle& battle, Form& form);
void apply_withdraw(Play& play, Form& form);

}  // namespace sandtable::burst_fire

#pragma once

#include "rules/island/battle.hpp"

namespace sandtable::island {

int shots_left(const Battle& battle);

// The Fire Points of a shot between two divisions on the map, or 0 if it is not allowed.
int points_of_shot(const Battle& battle, const Division& firer, const Division& target);

bool can_any_fire(const Battle& battle);

// Those with a target. The one with the best shot is first.
std::vector<PieceId> divisions_to_fire(const Battle& battle);

void add_fire_offers(Offers& offers, const Battle& battle);
wire::Preview ask_fire(const Battle& battle, Form& form);
void apply_fire(Play& play, Form& form);

// Nothing blocks sight, so what a division sees is what is in its range.
wire::Sight field_of_fire(const Battle& battle, PieceId division);

}  // namespace sandtable::island

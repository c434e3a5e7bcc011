#pragma once

#include "rules/burst_fire/battle.hpp"

// The orders of an activation: which are on offer, and which function reads each.
namespace sandtable::burst_fire {

void add_activation_offers(std::vector<wire::Offer>& offers, const Battle& battle, Side side);

wire::Preview ask_activation(const Battle& battle, Form& form);
void apply_activation(Play& play, Form& form);

}  // namespace sandtable::burst_fire

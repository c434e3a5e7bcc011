#pragma once

#include "rules/snap_shot/battle.hpp"

// The orders of a card: which are on offer, and which function reads each.
namespace sandtable::snap_shot {

void add_card_offers(std::vector<wire::Offer>& offers, const Battle& battle, Side side);

wire::Preview ask_card(const Battle& battle, Form& form);
void apply_card(Play& play, Form& form);

}  // namespace sandtable::snap_shot

#pragma once

#include <vector>

#include "rules/armour/battle.hpp"

namespace sandtable::armour {

void add_step_offers(std::vector<wire::Offer>& offers, const Battle& battle, Side side);

wire::Preview ask_order(const Battle& battle, Form& form);
void apply_order(Play& play, Form& form);

}  // namespace sandtable::armour

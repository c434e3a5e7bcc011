#pragma once

#include "rules/campaign/war.hpp"

namespace sandtable::campaign {

Offers offers_of(const War& war, Side side);

wire::Preview ask_order(const War& war, Form& form);
void apply_order(Play& play, Form& form);

}  // namespace sandtable::campaign

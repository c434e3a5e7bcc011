#pragma once

#include "rules/campaign/war.hpp"

namespace sandtable::campaign {

// The arrow of a force that is under orders to march.
wire::Mark march_mark(const War& war, const Force& force);

// Moves every force at once, calls the battles that follow, and carries on.
void carry_out_orders(Play& play);

// Tells the force's side where it went, and the rest as much as they saw. `deed` is "march" or "retreat".
void tell_of_move(Play& play, const Force& before, bool was_seen, std::string_view deed);

}  // namespace sandtable::campaign

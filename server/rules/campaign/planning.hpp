#pragma once

#include "rules/campaign/war.hpp"

// Writing a turn's secret orders.
namespace sandtable::campaign {

// With no order a force holds or, if it is under strength, refits.
Game::Intent intent_of(const Numbers& numbers, const Force& force);

// Where its order would take it.
RegionId destination_of(const Force& force);

// "March to Khril", "Hold" or "Refit".
std::string order_text(const War& war, const Force& force);

void add_planning_offers(Offers& offers, const War& war, Side side);

// For "march", "hold" and "refit".
wire::Preview ask_force_order(const War& war, Form& form);
void apply_force_order(Play& play, Form& form);

wire::Preview ask_seal(const War& war, Form& form);
void apply_seal(Play& play, Form& form);

wire::Preview ask_unseal(const War& war, Form& form);
void apply_unseal(Play& play, Form& form);

}  // namespace sandtable::campaign

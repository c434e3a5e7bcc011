#pragma once

#include "rules/campaign/war.hpp"

// Retreating before a battle, and after one.
namespace sandtable::campaign {

// The regions next to the force that have room for it, and no enemy who is staying.
std::vector<RegionId> ways_back(const War& war, const Force& force);

// The side defends its own region, and has room behind it for all its forces there.
bool may_fall_back(const War& war, const Battle& battle, Side side);

wire::Preview ask_fall_back(const War& war, Form& form);
void apply_fall_back(Play& play, Form& form);

// Moves or disbands the beaten in turn, until one has a choice.
void make_forced_retreats(Play& play);

wire::Offer retreat_offer(const War& war, const Force& force);

wire::Preview ask_retreat(const War& war, Form& form);
void apply_retreat(Play& play, Form& form);

}  // namespace sandtable::campaign

#pragma once

#include <vector>

#include "rules/core/dice.hpp"
#include "rules/skirmish/battlefield.hpp"

// Before the first turn both sides, at once, place their pieces in their zones and say that they are ready.
namespace sandtable::skirmish {

// Everyone at the scenario's positions, in its order. Refuses a position at which nobody can stand.
// Without `is_vehicle`, all are on foot.
Field deploy(const Battlefield& battlefield, const state::Scenario& scenario,
             bool (*is_vehicle)(const state::Trooper&) = nullptr);

// Null if the scenario fixes where the side starts.
const wire::Outline* zone_of(const Battlefield& battlefield, Side side);

inline bool is_setting_up(const Field& field) {
  return field.turn() == 0;
}

void add_set_up_offers(std::vector<wire::Offer>& offers, const Battlefield& battlefield, const Field& field, Side side);

wire::Preview ask_set_up(const Battlefield& battlefield, const Field& field, rules::Form& form);

// True once both sides are ready: the system then starts its first turn.
bool apply_set_up(const Battlefield& battlefield, Field& field, rules::Form& form, rules::Journal& journal);

// Enemies who set up unseen on one spot are moved apart.
void part_enemies(const Battlefield& battlefield, Field& field);

// Unless the scenario has said who starts, a roll decides.
Side decide_first_side(const Battlefield& battlefield, Field& field, rules::Dice& dice, rules::Journal& journal);

void show_set_up(wire::View& view, const Battlefield& battlefield, const Field& field, rules::Audience audience);

}  // namespace sandtable::skirmish

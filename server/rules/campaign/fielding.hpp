#pragma once

#include "rules/campaign/war.hpp"
#include "rules/core/campaign_rules.hpp"

// What the forces put on a battle's table.
namespace sandtable::campaign {

inline constexpr std::array<std::string_view, 5> battalion_types{"heavy-tanks", "medium-tanks", "light-tanks",
                                                                 "anti-tank-guns", "infantry"};

// Refuses a table on which no battle of a campaign can be fought.
void check_table(const state::Scenario& table);

// They are listed in the order of the battle's pieces.
void field_the_forces(const War& war, Battle& battle);

// "Blue fields 9 men, and Red 14".
std::string fielded_text(const War& war, const Battle& battle);

// On an island the first side is always the invader.
bool is_reversed(const War& war, const Battle& battle);

rules::BattleCall call_for(const War& war, const Battle& battle);

}  // namespace sandtable::campaign

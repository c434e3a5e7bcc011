#pragma once

#include <string_view>

#include "rules/skirmish/battlefield.hpp"

// What a rule system on a free table makes of a scenario's pieces and house rules.
namespace sandtable::scenarios {

// Its pieces are whole units, and not men.
bool is_played_with_units(std::string_view system);

skirmish::FieldNumbers field_numbers_for(std::string_view system, const rules::HouseValues& values);

// Only men use doors and enter buildings. A kind that the system does not have counts as on foot.
bool goes_on_foot(std::string_view system, std::string_view kind);

bool can_start_on_a_roof(std::string_view system);

// Null if the side has no zone with a sound outline.
const wire::Outline* sound_zone_of(const wire::Table& table, std::uint32_t side);

}  // namespace sandtable::scenarios

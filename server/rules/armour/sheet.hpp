#pragma once

#include <string>

#include "rules/armour/battle.hpp"

// What a unit's data sheet says, whichever method marks it.
namespace sandtable::armour {

Sheet fresh_sheet(const Numbers& numbers, Type type);

// It has no token, no IP or no open box left.
bool is_destroyed(const Numbers& numbers, const Sheet& sheet);

// The IP that it can split into whole parts.
int impact_to_fire(const Numbers& numbers, const Sheet& sheet);

// The number in a box of the reaction chart, counting from 0.
int box_number(const Numbers& numbers, int box);

// 0 while no box is crossed, and after that the first open box.
int chart_value(const Numbers& numbers, const Sheet& sheet);

// "3 tokens, IP 150, 2 damage markers".
std::string condition_of(const Numbers& numbers, const Sheet& sheet);

// Gives the unit its sheet as it is after some harm, and takes it off the table if that destroys it.
// `harm` follows its name in the log: "loses a token".
rules::Telling suffer(Play& play, PieceId id, const Sheet& after, const std::string& harm);

}  // namespace sandtable::armour

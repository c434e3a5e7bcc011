#pragma once

#include "rules/campaign/war.hpp"

// A force's named men.
namespace sandtable::campaign {

// What a force of this strength fields, when a full one fields `full`: the nearest number, and at least one.
int scaled_to_strength(const Numbers& numbers, int full, int strength);

// Brings the roll up to the force's strength, and gives the names of the recruits.
std::vector<std::string> recruit(const Numbers& numbers, Force& force);

// Moves the men in these places from the roll to the fallen, and gives their names.
std::vector<std::string> strike_off(Game::Books& books, const std::vector<std::uint32_t>& places, std::uint32_t battle);

// Draws the places of that percentage of the roll, to the nearest man.
std::vector<std::uint32_t> draw_the_fallen(const Game::Books& books, int percent, rules::Dice& dice);

void earn_a_card(const Numbers& numbers, Game::Man& man);

}  // namespace sandtable::campaign

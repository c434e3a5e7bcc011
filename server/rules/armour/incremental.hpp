#pragma once

#include "rules/armour/one_roll.hpp"

// Simon's Modern Gamery Rules: each token that fires adds to the chance of one roll.
namespace sandtable::armour::incremental {

rules::Sum chance_to_hit(const Numbers& numbers, const Sheet& firer, bool cover);

Harm harm_of(const Sheet& target, rules::Zone zone);

wire::Preview shot_odds(const Numbers& numbers, const Sheet& firer, const Sheet& target, bool cover);

wire::Preview ask_fire(const Battle& battle, Form& form, PieceId firer);
void apply_fire(Play& play, Form& form);

}  // namespace sandtable::armour::incremental

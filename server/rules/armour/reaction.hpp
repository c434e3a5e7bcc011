#pragma once

#include "rules/armour/one_roll.hpp"

// Simon's own method: the firer rolls nothing, and the target tests its reaction.
namespace sandtable::armour::reaction {

rules::Sum reaction_level(const Numbers& numbers, const Sheet& firer, const Sheet& target, bool cover);

Harm harm_of(const Numbers& numbers, const Sheet& target, int level, int roll);

wire::Preview shot_odds(const Numbers& numbers, const Sheet& firer, const Sheet& target, bool cover);

wire::Preview ask_fire(const Battle& battle, Form& form, PieceId firer);
void apply_fire(Play& play, Form& form);

}  // namespace sandtable::armour::reaction

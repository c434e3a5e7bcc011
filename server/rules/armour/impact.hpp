#pragma once

#include "rules/armour/battle.hpp"
#include "rules/core/form.hpp"

// Jeff Wiltrout's method: the firer splits his Impact Percentage into parts, and rolls for each.
namespace sandtable::armour::impact {

// Every part at one target, or into one swath.
wire::Preview ask_fire(const Battle& battle, Form& form, PieceId firer);
void apply_fire(Play& play, Form& form);

// Each part at a target of its own.
bool can_divide(const Battle& battle, PieceId firer);
wire::Preview ask_divide(const Battle& battle, Form& form, PieceId firer);
void apply_divide(Play& play, Form& form);

}  // namespace sandtable::armour::impact

#pragma once

#include "rules/island/battle.hpp"

namespace sandtable::island {

void add_retreat_offers(Offers& offers, const Battle& battle);
wire::Preview ask_retreat(const Battle& battle, Form& form);
void apply_retreat(Play& play, Form& form);

// False when the loser has several places to go.
bool retreat_if_no_choice(Play& play);

}  // namespace sandtable::island

#pragma once

#include "rules/island/battle.hpp"

namespace sandtable::island {

// For a game that is not over.
Offers offers_of(const Battle& battle, Side side);

wire::Preview ask_order(const Battle& battle, Form& form);
void apply_order(Play& play, Form& form);

}  // namespace sandtable::island

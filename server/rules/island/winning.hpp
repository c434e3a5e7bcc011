#pragma once

#include "rules/island/battle.hpp"

namespace sandtable::island {

// No more than the map has.
int hqs_to_win(const Battle& battle);

// An HQ is destroyed for good once an invader is in it with no defender.
void destroy_taken_hqs(Play& play);

// The result if the game were scored now.
wire::Result standing(const Battle& battle);

// Whether the game is over.
bool end_if_won(Play& play);

void end_at_turn_limit(Play& play);

std::string turn_text(const Battle& battle);

}  // namespace sandtable::island

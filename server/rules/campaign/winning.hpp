#pragma once

#include "rules/campaign/war.hpp"

namespace sandtable::campaign {

int points_of(const War& war, Side side);

// The result if the campaign were scored now. Made from a redacted state, it leaves the strengths out.
wire::Result standing(const War& war);

// At the end of a turn.
bool end_if_decided(Play& play);

// "Turn 3 of 8".
std::string turn_text(const War& war);

}  // namespace sandtable::campaign

#pragma once

#include <string_view>

#include "state/scenario.pb.h"
#include "wire/draft.pb.h"

// Between a scenario as a game stores it and as the editor holds it.
namespace sandtable::scenarios {

wire::Draft draft_of(const state::Scenario& scenario);

// The draft without what makes no difference: stray spaces, the letter case of keywords, repeated points and links, and
// what its system has no use for and a file cannot hold. Every list but that of the zones keeps its order.
wire::Draft tidied(wire::Draft draft);

// Refuses a draft that has an error, with the first.
state::Scenario scenario_of(std::string_view name, const wire::Draft& draft);

// For a tidied draft whose form is known to be sound.
state::Scenario unchecked_scenario_of(std::string_view name, const wire::Draft& draft);

// Secret briefings, a side's own cards and, if the scenario hides movement, where the pieces start.
bool has_secrets(const state::Scenario& scenario);

// What anyone but its owner is given. It can still be played.
state::Scenario without_secrets(state::Scenario scenario);

}  // namespace sandtable::scenarios

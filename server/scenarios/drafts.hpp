#pragma once

#include <string_view>

#include "state/scenario.pb.h"
#include "wire/draft.pb.h"

// Between a scenario as a game stores it and as the editor holds it.
namespace sandtable::scenarios {

wire::Draft draft_of(const state::Scenario& scenario);

// Refuses a draft that has an error, with the first.
state::Scenario scenario_of(std::string_view name, const wire::Draft& draft);

bool has_secrets(const state::Scenario& scenario);

// What anyone but its owner is given. It can still be played.
state::Scenario without_secrets(state::Scenario scenario);

}  // namespace sandtable::scenarios

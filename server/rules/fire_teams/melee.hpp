#pragma once

#include <optional>

#include "rules/fire_teams/battle.hpp"

namespace sandtable::fire_teams {

// An enemy touches him, or may be near enough to reach with an action to spare.
bool is_near_melee(const Battle& battle, const Figure& man);

// His chance of winning less his chance of losing. Nothing if he cannot reach that enemy.
std::optional<double> edge_in_melee(const Battle& battle, const Figure& man, const Figure& enemy);

// A man who is not yet touching his enemy moves into contact first.
wire::Preview ask_melee(const Battle& battle, Form& form);
void apply_melee(Play& play, Form& form);

}  // namespace sandtable::fire_teams

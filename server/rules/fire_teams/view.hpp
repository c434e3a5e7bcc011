#pragma once

#include "rules/fire_teams/battle.hpp"
#include "wire/view.pb.h"

namespace sandtable::fire_teams {

wire::View view_of(const Battle& battle, rules::Audience audience);

}  // namespace sandtable::fire_teams

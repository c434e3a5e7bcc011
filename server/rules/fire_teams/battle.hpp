#pragma once

#include "rules/fire_teams/numbers.hpp"
#include "rules/skirmish/battle.hpp"

namespace sandtable::fire_teams {

using rules::Form;
using rules::PieceId;
using rules::Side;
using state::Figure;
using Sheet = Game::Sheet;

using Battle = skirmish::Battle<Game, Numbers>;
using Play = skirmish::Play<Game, Numbers>;

}  // namespace sandtable::fire_teams

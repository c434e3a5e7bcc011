#pragma once

#include "rules/core/form.hpp"
#include "rules/skirmish/battle.hpp"
#include "rules/snap_shot/numbers.hpp"

namespace sandtable::snap_shot {

using rules::Form;
using rules::PieceId;
using rules::Side;
using state::Figure;
using Sheet = Game::Sheet;

using Battle = skirmish::Battle<Game, Numbers>;
using Play = skirmish::Play<Game, Numbers>;

}  // namespace sandtable::snap_shot

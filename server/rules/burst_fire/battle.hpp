#pragma once

#include "rules/burst_fire/numbers.hpp"
#include "rules/core/form.hpp"
#include "rules/skirmish/battle.hpp"

namespace sandtable::burst_fire {

using rules::Form;
using rules::PieceId;
using rules::Side;
using state::Figure;
using Sheet = Game::Sheet;

using Battle = skirmish::Battle<Game, Numbers>;
using Play = skirmish::Play<Game, Numbers>;

inline constexpr std::string_view squad_word = "squad";

}  // namespace sandtable::burst_fire

#pragma once

#include <vector>

#include "rules/island/battle.hpp"
#include "wire/edit.pb.h"

// What happens to a game outside its sequence: an umpire's changes, and a waiting player's trials.
namespace sandtable::island {

wire::PieceForm division_form(const Battle& battle, const wire::ReadPiece& which);

void edit_division(const Theatre& theatre, Game& game, const wire::Edit& edit, rules::Journal& journal);

void settle_step(Play& play);

// The games in which the division may move, and may fire.
std::vector<Game> goes_of(const Battle& battle, PieceId piece);

}  // namespace sandtable::island

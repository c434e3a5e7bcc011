#pragma once

#include "rules/campaign/war.hpp"
#include "wire/edit.pb.h"

// The umpire's changes to a force.
namespace sandtable::campaign {

wire::PieceForm force_form(const War& war, const wire::ReadPiece& which);

void edit_force(const Theatre& theatre, Game& game, const wire::Edit& edit, rules::Journal& journal);

}  // namespace sandtable::campaign

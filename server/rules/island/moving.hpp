#pragma once

#include "rules/island/battle.hpp"

// Landing, coming out, and moving from area to area.
namespace sandtable::island {

int moves_left(const Battle& battle);

// "land" or "come-out".
std::string_view entry_verb(Side side);

// The areas within a move of a division, or where it could enter, whoever is in them. Lowest first.
std::vector<AreaId> areas_in_reach(const Battle& battle, const Division& division);

bool can_any_move(const Battle& battle);

// Those with somewhere to go. The next in reserve is first.
std::vector<PieceId> divisions_to_move(const Battle& battle);

void add_move_offers(Offers& offers, const Battle& battle);
wire::Preview ask_move(const Battle& battle, Form& form);
void apply_move(Play& play, Form& form);

}  // namespace sandtable::island

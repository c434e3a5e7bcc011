#pragma once

#include "rules/core/blows.hpp"
#include "rules/island/battle.hpp"

// Where divisions stand, and what happens to their men.
namespace sandtable::island {

inline bool is_destroyed(const Division& division) {
  return division.men() == 0;
}

inline bool is_on_map(const Division& division) {
  return division.area() != 0;
}

inline bool is_in_reserve(const Division& division) {
  return !is_on_map(division) && !is_destroyed(division);
}

// Null if the side has none there.
const Division* division_in(const Game& game, AreaId area, Side side);

// The division that it is in contact with, or null.
const Division* opponent_of(const Game& game, const Division& division);

// The first of those that wait to enter, or null.
const Division* next_in_reserve(const Game& game, Side side);

std::vector<PieceId> divisions_on_map(const Game& game, Side side);

// The areas that hold a division of each side.
std::vector<AreaId> contacts(const Game& game);

bool is_standing_hq(const Battle& battle, AreaId area);

// The division that the order names. Refuses one that is not the side's, or is destroyed.
const Division& ordered_division(const Battle& battle, const Form& form);

// The same, and refuses one that is off the map or suppressed.
const Division& able_division(const Battle& battle, const Form& form);

// "1 killed, 1 to the Rally Zone".
std::string losses_text(const Losses& losses);

// The dead are taken first.
void suffer(Play& play, PieceId division, const Losses& losses);

// The men that the losses would cost it for good. Those in the Rally Zone are lost with the last on the map.
int men_lost_to(const Division& division, const Losses& losses);

// Has the target suffer the losses of an attack, whose weapon and odds are filled in.
void take_attack(Play& play, PieceId attacker, PieceId target, rules::Attack attack, const Losses& losses);

// Nothing is left of it. `destroy` also tells of that.
void strike_off(Division& division);

// `how` follows its name: "is driven into the sea".
void destroy(Play& play, PieceId division, std::string_view how);

// Where a division is drawn in an area: two in contact stand one above the other.
Point place_in(const Battle& battle, AreaId area, Side side);

inline constexpr Length stand_width = 220;

// `route` starts where the division is. A point of the sea is drawn for 0.
wire::Mark route_mark(const Battle& battle, const std::vector<AreaId>& route, Side side);

wire::Mark ghost_mark(const Battle& battle, const Division& division, AreaId area);

}  // namespace sandtable::island

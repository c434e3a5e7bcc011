#pragma once

#include "host/change.hpp"

// A battle is played by those who command its forces in the campaign, and has the campaign's umpire.
namespace sandtable::host {

// For a new game that has its origin.
void seat_battle(Game& battle, const Game& campaign);

// Seats afresh each side whose seats in the campaign have changed. False if there is none.
bool reseat_battle(Change& change, const Game& campaign);

}  // namespace sandtable::host

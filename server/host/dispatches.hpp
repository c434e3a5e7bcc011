#pragma once

#include "host/club.hpp"

// What passes between a campaign and its battles. Each dispatch is put on its sender's agenda by the change that gives
// rise to it, and is struck off only when the other game has stored its part, so it may come twice but is never lost.
// A battle says only that it is over. The campaign then visits it, and counts its result if it still waits for that.
namespace sandtable::host {

bool has_dispatch(const Game& game);

// In the room's turn. A failure is a refusal of `duty`.
void send_dispatch(Club& club, Room& room, const Call& duty);

// Puts a visit to the battle on the campaign's agenda. `done` is told whether that has been stored.
void ask_for_visit(Club& club, const std::string& campaign, const std::string& battle,
                   const std::function<void(bool stored)>& done);

}  // namespace sandtable::host

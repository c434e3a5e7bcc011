#pragma once

#include "host/club.hpp"

namespace sandtable::host {

// Refuses a caller who watches no game.
Room& watched_room(const Call& call);

void stop_watching(Club& club, Visitor& visitor);

// Tells the room and the lobby, and gives a whole snapshot to each watcher whose seats have changed.
void announce_table(Club& club, Room& room, bool snapshots_for_all = false);

}  // namespace sandtable::host

#pragma once

#include "host/club.hpp"

namespace sandtable::host {

// Refuses a caller who watches no game.
Room& watched_room(const Call& call);

void stop_watching(Club& club, Visitor& visitor);

// Tells the room and the lobby, and gives a whole snapshot to each watcher who now sees through other eyes.
void announce_seats(Club& club, Room& room);

}  // namespace sandtable::host

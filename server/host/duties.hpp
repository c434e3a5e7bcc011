#pragma once

#include "host/game.hpp"

// What the server does for a game unasked: bots' orders, the umpire's clock, and proposals that lapse.
namespace sandtable::host {

struct Club;
class Room;

// When it next has something to do, if ever. 0 is at once. It is stored with each change, and so outlasts a restart.
std::optional<std::uint32_t> next_duty_at(const Game& game);

// Starts what is due, and sets the game's alarm for what is not.
void attend_to(Club& club, Room& room);

// The same, for a game that may not be in memory. It never throws.
void wake_game(Club& club, const std::string& game);

}  // namespace sandtable::host

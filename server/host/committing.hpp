#pragma once

#include "host/change.hpp"
#include "host/club.hpp"

// The one way by which a game in play is changed.
namespace sandtable::host {

// Only in the room's turn. Stores the change whole, and then tells all who may know, attempts `then`, and sees to
// whatever the server has to do next.
void commit_change(Club& club, Room& room, const Call& call, Change change, Room::Work then);

using DrawUp = std::function<void(Change&)>;
using Conclude = std::function<void(Room&, const std::vector<wire::Invitation>& issued)>;

// A member's request to change the game that he watches. In the game's turn it is drawn up and committed, unless one
// with that id has been already. Without `conclude`, the reply is Done.
void change_once(Club& club, const Call& call, const std::string& id, DrawUp draw_up, Conclude conclude = {});

std::string checked_id(const std::string& id);

// The umpire's, which may be empty.
std::string checked_reason(const std::string& reason);

}  // namespace sandtable::host

#pragma once

#include "host/club.hpp"
#include "host/reminder.hpp"
#include "store/outbox.hpp"

// Whom a change to a game has news for.
namespace sandtable::host {

// To be stored with the change. `actor` is the member who made it, if one did.
store::OutboxChange notices_of_change(const Club& club, const Game& before, const Game& after, const std::string& actor,
                                      const std::vector<Reminder>& reminders);

// The same, for a game that the server has opened with its players already seated.
store::OutboxChange notices_of_opening(const Club& club, const Game& game);

// Once it is stored. It never throws.
void post_notices(Club& club, const store::OutboxChange& change);

}  // namespace sandtable::host

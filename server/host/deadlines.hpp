#pragma once

#include "host/change.hpp"

// Deadlines in a game by correspondence. They follow only what everyone knows, so none gives a hidden order away.
namespace sandtable::host {

// Of those who hold seats once the change is made. A game without deadlines needs none.
Holidays read_holidays(store::Reader& reader, const Change& change);

// For a new game.
void start_deadlines(Game& game, std::uint32_t now);

// Starts, moves or clears them to suit how a change has left the game.
void keep_deadlines(const Game& before, Game& after, const Holidays& holidays, std::uint32_t now);

// When there is next a reminder to send, a holiday to end or time to call. 0 is at once.
std::optional<std::uint32_t> deadline_duty_at(const Game& game);

// Does whichever of those is due. It makes no entry, and moves nothing on the table.
void see_to_deadlines(Change& change, store::Reader& reader);

// Null if the side has no deadline.
const stored::TimedMove* timed_move_of(const stored::Deadlines& deadlines, rules::Side side);

// Its time has run out, and its opponent has asked the bot to move.
bool is_chased(const Game& game, rules::Side side);

}  // namespace sandtable::host

#pragma once

#include "common/limits.hpp"
#include "host/game.hpp"

// Whether a game is live or by correspondence, and what everyone is shown of that.
namespace sandtable::host {

inline constexpr std::uint32_t seconds_in_day = 86'400;

// Refuses too many days. A live game has none.
wire::Pace checked_pace(const wire::Pace& asked);

// 0 if the game has no deadlines.
std::uint32_t days_for_move(const stored::Conduct& conduct);

// For a new battle, which must have its origin. A limit that a side has yet to play under is no stricter there.
void take_pace_from_campaign(Game& battle, const Game& campaign);

// In a Company or a GameSummary.
template <typename Shown>
void show_pace(Shown& shown, const stored::Conduct& conduct, const stored::Agenda& agenda) {
  if (conduct.pace().correspondence()) {
    *shown.mutable_pace() = conduct.pace();
  }

  for (const stored::TimedMove& move : agenda.deadlines().moves()) {
    wire::Deadline& deadline = *shown.add_deadlines();
    deadline.set_side(move.side());
    deadline.set_due_at(move.due_at());
    deadline.set_overdue(move.overdue());
    deadline.set_holiday_until(move.holiday_until());
  }
}

}  // namespace sandtable::host

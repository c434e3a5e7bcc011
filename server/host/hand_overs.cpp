#include "host/hand_overs.hpp"

#include <set>

#include "host/post_office.hpp"

namespace sandtable::host {
namespace {

// Each seat is told only what its own screen would show, so this may go by what is secret from the others.
SeatIds seats_to_move(const Game& game) {
  SeatIds seats;
  if (game.is_halted() || game.standing().finished()) {
    return seats;
  }

  const bool needs_umpire = game.awaits_dice() || std::ranges::any_of(game.goes, &Go::waits_for_umpire);
  for (const store::Seat& seat : game.record.seats) {
    const bool is_waited =
        seat.is_umpires() ? needs_umpire : !game.awaits_dice() && is_among(game.goes.at(*seat.side).waited, seat.id);
    if (is_waited) {
      seats.push_back(seat.id);
    }
  }
  return seats;
}

std::set<std::string> holders_of_seats(const Game& game, const SeatIds& seats) {
  std::set<std::string> members;
  for (const store::Seat& seat : game.record.seats) {
    if (seat.holder && is_among(seats, seat.id)) {
      members.insert(seat.holder->id);
    }
  }
  return members;
}

std::uint32_t time_to_tell(const Club& club) {
  return club.now() + (club.post_office ? club.post_office->setup().delay_seconds : limits::notice_delay_seconds);
}

void add_hand_overs(store::OutboxChange& change, const Game& before, const Game& after, std::uint32_t send_at) {
  const SeatIds seats_before = seats_to_move(before);
  const SeatIds seats_after = seats_to_move(after);
  if (!std::ranges::all_of(seats_before, [&](std::uint32_t seat) { return is_among(seats_after, seat); })) {
    change.withdrawn.push_back(store::NoticeKind::may_chase);
  }

  const std::set<std::string> waited_before = holders_of_seats(before, seats_before);
  const std::set<std::string> waited_after = holders_of_seats(after, seats_after);
  for (const std::string& member : waited_before) {
    if (!waited_after.contains(member)) {
      change.excused.push_back(member);
    }
  }

  // The bot may finish a late player's turn, and leave him the next with no pause between.
  const bool is_handed_back =
      before.agenda.items.deadlines().has_chased() && before.standing().stage() != after.standing().stage();
  for (const std::string& member : waited_after) {
    if (!waited_before.contains(member) || is_handed_back) {
      change.added.push_back({member, store::NoticeKind::your_move, send_at});
    }
  }
}

}  // namespace

store::OutboxChange notices_of_change(const Club& club, const Game& before, const Game& after, const std::string& actor,
                                      const std::vector<Reminder>& reminders) {
  const std::uint32_t send_at = time_to_tell(club);
  store::OutboxChange change{.active = actor, .active_until = send_at};
  add_hand_overs(change, before, after, send_at);

  const bool was_over = before.standing().finished();
  const bool is_over = after.standing().finished();
  if (was_over && !is_over) {
    change.withdrawn.push_back(store::NoticeKind::game_over);
  }
  for (const store::Seat& seat : after.record.seats) {
    // Whoever ended it has seen the result.
    if (is_over && !was_over && seat.holder && !seat.held_by(actor)) {
      change.added.push_back({seat.holder->id, store::NoticeKind::game_over, send_at});
    }
  }

  for (const Reminder& reminder : reminders) {
    const bool may_chase = reminder.kind == Reminder::Kind::may_chase;
    change.added.push_back({reminder.member,
                            may_chase ? store::NoticeKind::may_chase : store::NoticeKind::time_is_short, club.now(),
                            reminder.due_at});
  }
  return change;
}

store::OutboxChange notices_of_opening(const Club& club, const Game& game) {
  store::OutboxChange change;
  for (const std::string& member : holders_of_seats(game, seats_to_move(game))) {
    change.added.push_back({member, store::NoticeKind::your_move, time_to_tell(club)});
  }
  return change;
}

void post_notices(Club& club, const store::OutboxChange& change) {
  if (club.post_office) {
    for (const store::Notice& notice : change.added) {
      club.post_office->attend_to(notice.member);
    }
  }
}

}  // namespace sandtable::host

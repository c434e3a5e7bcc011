#include "host/deadlines.hpp"

#include "host/company.hpp"
#include "host/pace.hpp"
#include "host/standing_orders.hpp"
#include "rules/core/campaign_rules.hpp"

namespace sandtable::host {
namespace {

using MemberIds = std::vector<std::string>;

// Those who could chase the side.
MemberIds opponents_of(const store::GameRecord& game, rules::Side side) {
  MemberIds opponents;
  for (const store::Seat& seat : game.seats) {
    if (seat.side == rules::enemy_of(side) && seat.holder && !commands(game, seat.holder->id, side) &&
        std::ranges::count(opponents, seat.holder->id) == 0) {
      opponents.push_back(seat.holder->id);
    }
  }
  return opponents;
}

// Those whose time is running. It does so only while they keep a person waiting.
MemberIds members_to_time(const Game& game, rules::Side side) {
  const stored::Standing& standing = game.standing();
  const bool waits_for_umpire = game.awaits_dice() && !standing.hidden_movement();
  if (standing.finished() || waits_for_umpire || opponents_of(game.record, side).empty()) {
    return {};
  }

  MemberIds members;
  for (const wire::Seat& seat : seats_on_wire(game.record, standing, nullptr)) {
    if (!seat.umpire() && seat.side() == side && seat.waited_for() && seat.has_holder() &&
        std::ranges::count(members, seat.holder().id()) == 0) {
      members.push_back(seat.holder().id());
    }
  }
  return members;
}

bool awaits_a_real_table(const Game& game) {
  const rules::CampaignRules* campaign = rules::as_campaign(*game.rules);
  return campaign != nullptr && std::ranges::count(campaign->battles(game.now.state), rules::Fought::on_a_table,
                                                   &rules::BattleCall::fought) > 0;
}

std::uint32_t days_allowed_to(const Game& game, rules::Side side) {
  const auto& grace = game.agenda.items.deadlines().days_of_grace();
  const int index = static_cast<int>(side);
  const std::uint32_t to_stage_a_battle = awaits_a_real_table(game) ? limits::days_of_grace : 0;
  return std::max({days_for_move(game.conduct()), index < grace.size() ? grace.at(index) : 0, to_stage_a_battle});
}

// The game's latest entry, if the change made it and everyone saw it.
const stored::Entry* open_entry_of(const Game& before, const Game& after) {
  const stored::Entry& entry = after.now.entry;
  return entry.number() != before.now.entry.number() && entry.seen_by() == rules::everyone ? &entry : nullptr;
}

// The server's own orders have no id. A standing order has one, so that it looks like its member's.
bool is_order_by_hand(const stored::Entry& entry, const Game& game, rules::Side side) {
  return entry.has_order() && entry.order().side() == side && !entry.order_id().empty() &&
         commands(game.record, entry.actor(), side) &&
         !is_among(book_of(game.agenda.items, entry.actor(), side).entries(), entry.number());
}

// A side that is waited for throughout has a new move when its go gives way to another.
bool has_new_go(const Game& before, const Game& after, rules::Side side) {
  const stored::Entry* entry = open_entry_of(before, after);
  return entry != nullptr &&
         (entry->kind() == stored::ENTRY_KIND_REWIND || before.standing().stage() != after.standing().stage() ||
          before.goes.at(side).marks.token() != after.goes.at(side).marks.token());
}

// The bot stands in until the opponent has his own move, or the absentee is back.
bool chase_is_over(const Game& before, const Game& after, rules::Side late) {
  const stored::Entry& entry = after.now.entry;
  if (entry.number() == before.now.entry.number()) {
    return false;
  }

  const rules::Side chaser = rules::enemy_of(late);
  const bool chaser_has_played =
      is_order_by_hand(entry, after, chaser) && !is_among(before.standing().waiting_for(), late);
  const bool chaser_has_new_turn =
      before.standing().stage() != after.standing().stage() && is_among(after.standing().waiting_for(), chaser);
  const bool is_called_off = after.is_halted() || after.standing().waiting_for().empty() ||
                             entry.kind() == stored::ENTRY_KIND_REWIND || entry.kind() == stored::ENTRY_KIND_SEATS;
  return chaser_has_played || chaser_has_new_turn || is_called_off || is_order_by_hand(entry, after, late);
}

void end_holiday_in(stored::TimedMove& move) {
  move.set_began_at(move.holiday_until());
  move.clear_holiday_until();
}

store::Holiday latest_holiday_in(const stored::TimedMove& move, const Holidays& holidays) {
  store::Holiday latest;
  for (const std::string& member : move.members()) {
    if (const auto his = holidays.find(member); his != holidays.end() && his->second.ends_at > latest.ends_at) {
      latest = his->second;
    }
  }
  return latest;
}

// The deadline moves by as much of a holiday as it has not yet allowed for, and back if one is cut short.
void allow_for_holidays(stored::TimedMove& move, const Holidays& holidays, std::uint32_t now) {
  const store::Holiday holiday = latest_holiday_in(move, holidays);
  const std::uint32_t from = std::max({holiday.began_at, move.began_at(), move.holiday_until()});

  if (from < holiday.ends_at && from < move.due_at() && !move.overdue()) {
    move.set_due_at(move.due_at() + (holiday.ends_at - from));
    move.set_holiday_until(holiday.ends_at);
    move.set_reminded(false);
  } else if (const std::uint32_t back_at = std::max(now, holiday.ends_at); back_at < move.holiday_until()) {
    move.set_due_at(move.due_at() - (move.holiday_until() - back_at));
    move.set_holiday_until(back_at);
    if (back_at == now) {
      end_holiday_in(move);
    }
  }
}

// A move that is under way is never given less time.
void lengthen_move(stored::TimedMove& move, std::uint32_t days, std::uint32_t now) {
  if (days <= move.days()) {
    return;
  }

  move.set_due_at(move.due_at() + (days - move.days()) * seconds_in_day);
  move.set_days(days);
  if (move.due_at() > now) {
    move.set_reminded(false);
    move.set_overdue(false);
  }
}

// `earlier` is the side's move before the change, or null if that is over.
std::optional<stored::TimedMove> present_move(const Game& game, rules::Side side, const stored::TimedMove* earlier,
                                              std::uint32_t now) {
  const MemberIds members = members_to_time(game, side);
  if (members.empty()) {
    return std::nullopt;
  }

  const auto was_timed = [&](const std::string& member) { return std::ranges::count(earlier->members(), member) > 0; };
  stored::TimedMove move;
  if (earlier != nullptr && std::ranges::all_of(members, was_timed)) {
    move = *earlier;
  } else {
    move.set_side(side);
    move.set_began_at(now);
    move.set_due_at(now);
  }

  move.mutable_members()->Assign(members.begin(), members.end());
  lengthen_move(move, days_allowed_to(game, side), now);
  return move;
}

// A day before time is up, or with a third of it left if that is less.
std::uint32_t reminder_time_of(const stored::TimedMove& move) {
  return move.due_at() - std::min(seconds_in_day, move.days() * seconds_in_day / 3);
}

std::optional<std::uint32_t> next_step_of(const stored::TimedMove& move) {
  if (move.holiday_until() != 0) {
    return move.holiday_until();
  }
  if (move.overdue()) {
    return std::nullopt;
  }
  return move.reminded() ? move.due_at() : reminder_time_of(move);
}

void take_next_step(Change& change, stored::TimedMove& move) {
  if (move.holiday_until() != 0) {
    end_holiday_in(move);
  } else if (move.due_at() > change.entry.time()) {
    move.set_reminded(true);
    for (const std::string& member : move.members()) {
      change.reminders.push_back({member, Reminder::Kind::time_is_short, move.due_at()});
    }
  } else {
    move.set_overdue(true);
    for (const std::string& member : opponents_of(change.game.record, move.side())) {
      change.reminders.push_back({member, Reminder::Kind::may_chase, move.due_at()});
    }
  }
}

}  // namespace

Holidays read_holidays(store::Reader& reader, const Change& change) {
  Holidays holidays;
  if (days_for_move(change.entry.conduct()) == 0) {
    return holidays;
  }

  for (const store::Seat& seat : (change.reseated ? *change.reseated : change.game.record).seats) {
    if (seat.holder) {
      holidays.emplace(seat.holder->id, reader.holiday(seat.holder->id));
    }
  }
  return holidays;
}

void start_deadlines(Game& game, std::uint32_t now) {
  keep_deadlines(game, game, {}, now);
  if (!game.agenda.items.deadlines().moves().empty()) {
    game.agenda.items.mutable_deadlines()->set_holidays_unread(true);
  }
}

void keep_deadlines(const Game& before, Game& after, const Holidays& holidays, std::uint32_t now) {
  if (days_for_move(after.conduct()) == 0 && !after.agenda.items.has_deadlines()) {
    return;
  }

  stored::Deadlines& deadlines = *after.agenda.items.mutable_deadlines();
  const stored::Deadlines earlier = deadlines;
  deadlines.clear_moves();
  deadlines.clear_holidays_unread();
  if (days_for_move(after.conduct()) == 0) {
    deadlines.clear_chased();
    return;
  }
  if (deadlines.has_chased() && chase_is_over(before, after, deadlines.chased())) {
    deadlines.clear_chased();
  }

  const stored::Entry* entry = open_entry_of(before, after);
  for (const rules::Side side : rules::both_sides) {
    if (entry != nullptr && is_order_by_hand(*entry, after, side) && !deadlines.days_of_grace().empty()) {
      deadlines.set_days_of_grace(static_cast<int>(side), 0);
    }

    const stored::TimedMove* going_on = has_new_go(before, after, side) ? nullptr : timed_move_of(earlier, side);
    if (std::optional<stored::TimedMove> move = present_move(after, side, going_on, now)) {
      allow_for_holidays(*move, holidays, now);
      *deadlines.add_moves() = std::move(*move);
    }
  }
}

std::optional<std::uint32_t> deadline_duty_at(const Game& game) {
  const stored::Deadlines& deadlines = game.agenda.items.deadlines();
  if (deadlines.holidays_unread()) {
    return 0;
  }

  std::optional<std::uint32_t> first;
  for (const stored::TimedMove& move : deadlines.moves()) {
    if (const std::optional<std::uint32_t> at = next_step_of(move); at && (!first || at < first)) {
      first = at;
    }
  }
  return first;
}

void see_to_deadlines(Change& change, store::Reader& reader) {
  const std::uint32_t now = change.entry.time();
  const Holidays holidays = read_holidays(reader, change);

  for (stored::TimedMove& move : *change.agenda.mutable_deadlines()->mutable_moves()) {
    // The server may have stopped between storing a holiday and telling this game of it.
    allow_for_holidays(move, holidays, now);
    if (const std::optional<std::uint32_t> at = next_step_of(move); at && *at <= now) {
      take_next_step(change, move);
    }
  }
}

const stored::TimedMove* timed_move_of(const stored::Deadlines& deadlines, rules::Side side) {
  const auto found = std::ranges::find(deadlines.moves(), side, &stored::TimedMove::side);
  return found == deadlines.moves().end() ? nullptr : &*found;
}

bool is_chased(const Game& game, rules::Side side) {
  const stored::Deadlines& deadlines = game.agenda.items.deadlines();
  return deadlines.has_chased() && deadlines.chased() == side;
}

}  // namespace sandtable::host

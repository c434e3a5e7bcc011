#include "host/duties.hpp"

#include <spdlog/spdlog.h>

#include "common/limits.hpp"
#include "common/text.hpp"
#include "host/bot_orders.hpp"
#include "host/committing.hpp"
#include "host/deadlines.hpp"
#include "host/dispatches.hpp"
#include "host/orders.hpp"
#include "host/standing_duty.hpp"
#include "host/timer.hpp"

namespace sandtable::host {
namespace {

// After the first, any legal order is tried in the bot's place.
constexpr int failures_before_rest = 3;

bool is_full(const Game& game) {
  return game.now.entry.number() >= limits::entries_in_game;
}

std::optional<BotErrand> errand_on_side(const Game& game, rules::Side side) {
  const SeatIds& waited = game.goes.at(side).waited;
  if (waited.empty()) {
    return std::nullopt;
  }

  const std::string& bot = find_seat(game.record, waited.front()).bot;
  if (!bot.empty()) {
    SeatIds seats = seats_of_side(game.record, side);
    std::erase_if(seats, [&](std::uint32_t id) { return find_seat(game.record, id).bot != bot; });
    return BotErrand{bot, side, std::move(seats)};
  }

  const stored::Timer& timer = game.agenda.items.timer();
  const bool steps_in = timer.run_out() && is_timed(timer, side) && game.conduct().clock().bot_steps_in();
  return steps_in || is_chased(game, side) ? std::optional(BotErrand{stand_in_bot, side, waited}) : std::nullopt;
}

std::optional<BotErrand> errand_due(const Game& game) {
  if (game.is_halted() || game.awaits_dice()) {
    return std::nullopt;
  }

  const std::optional<BotErrand> first = errand_on_side(game, 0);
  return first ? first : errand_on_side(game, 1);
}

std::optional<std::uint32_t> time_up_at(const Game& game) {
  const stored::Timer& timer = game.agenda.items.timer();
  return timer.has_runs_out_at() && !game.awaits_dice() ? std::optional(timer.runs_out_at()) : std::nullopt;
}

std::optional<std::uint32_t> proposal_lapses_at(const Game& game) {
  const stored::Agenda& agenda = game.agenda.items;
  return agenda.has_proposal() ? std::optional(agenda.proposal().lapses_at()) : std::nullopt;
}

void call_time(Change& change) {
  const Game& game = change.game;
  std::vector<std::string> late;
  for (const rules::Side side : rules::both_sides) {
    if (is_timed(game.agenda.items.timer(), side)) {
      late.push_back(side_name(game.record, side));
    }
  }

  change.note(stored::ENTRY_KIND_NOTICE);
  change.agenda.mutable_timer()->set_run_out(true);
  change.tell(rules::everyone, "note", fmt::format("Time is up for {}", listed(late)))
      .set_detail(game.conduct().clock().bot_steps_in() ? "The computer finishes the go" : "");
}

void let_proposal_lapse(Change& change) {
  change.note(stored::ENTRY_KIND_NOTICE);
  change.tell(rules::everyone, "note", "A proposal lapses").set_detail(change.agenda.proposal().shown().text());
  change.agenda.clear_proposal();
}

// The alarm brings the game back, so a fault that lasts costs a few tries a minute.
void count_failure(Club& club, Room& room, const std::string& reason) {
  spdlog::warn("The server's own work for game {} failed: {}", room.game().record.id, reason);

  BotDuty& duty = room.bots();
  if (++duty.failures >= failures_before_rest) {
    duty.failures = 0;
    duty.resting_until = club.now() + limits::bot_retry_seconds;
  }
  attend_to(club, room);
}

using Duty = std::function<void(Room&, const Call&)>;

void take_own_turn(Club& club, Room& room, const Duty& duty) {
  // A call is refused only in its room's turn or commit, so the room is still there.
  const Call call = Call::unasked([&club, &room](const std::string& reason) { count_failure(club, room, reason); });
  call.attempt([&] {
    room.take_turn(call, [call, duty](Room& in_turn) {
      if (!in_turn.bots().condemned) {
        duty(in_turn, call);
      }
    });
  });
}

void commit_own(Club& club, Room& room, const Call& call, const DrawUp& draw_up) {
  Change change(room.game(), {}, club.now());
  draw_up(change);
  commit_change(club, room, call, std::move(change), [](Room& /*committed*/) {});
}

bool has_a_player(const Game& game) {
  return std::ranges::any_of(game.record.seats, [](const store::Seat& seat) { return seat.side && seat.holder; });
}

// Games that only bots play take turns on one thread, so that however many there are, no player waits for them.
Workers& workers_for(Club& club, const Game& game) {
  return has_a_player(game) ? club.workers : club.idle_workers;
}

// Bots alone would finish the game before he could take his seat back.
bool is_lent_by_a_watcher(Room& room) {
  return !has_a_player(room.game()) && std::ranges::any_of(room.game().record.seats, [&](const store::Seat& seat) {
    return seat.former_holder && room.is_present(seat.former_holder->id);
  });
}

stored::GivenOrder order_of_bot(const BotErrand& errand, const std::optional<wire::Order>& order) {
  require(order.has_value(), "No legal order was found for a bot.");

  stored::GivenOrder given;
  *given.mutable_order() = *order;
  given.set_bot(errand.bot);
  given.mutable_seats()->Add(errand.seats.begin(), errand.seats.end());
  return given;
}

void set_bot_thinking(Club& club, Room& room, const BotErrand& errand) {
  const std::uint32_t asked_at = room.game().now.entry.number();
  const auto take = [&club, kept = room.shared_from_this(), errand, asked_at](const std::optional<wire::Order>& order) {
    kept->bots().thinking = false;
    take_own_turn(club, *kept, [&club, errand, asked_at, order](Room& in_turn, const Call& call) {
      if (in_turn.game().now.entry.number() == asked_at && errand_due(in_turn.game()) == errand) {
        in_turn.bots().resting_until = is_lent_by_a_watcher(in_turn) ? club.now() + 1 : 0;
        commit_own(club, in_turn, call, [&](Change& change) { give_order(change, order_of_bot(errand, order)); });
      } else {
        attend_to(club, in_turn);
      }
    });
  };

  BotErrand asked = errand;
  if (room.bots().failures > 0) {
    asked.bot.clear();
  }
  ask_bot(club, workers_for(club, room.game()), room, asked, take);
  room.bots().thinking = true;
}

// One that has failed is not tried again, and one that has been revoked meanwhile is dropped.
void follow_standing_order(Club& club, Room& room, const Call& call, const StandingErrand& errand) {
  if (room.bots().failures > 0) {
    commit_own(club, room, call, [&](Change& change) { give_standing_order(change, errand, std::nullopt); });
    return;
  }

  const std::uint32_t asked_at = room.game().now.entry.number();
  const auto take = [&club, kept = room.shared_from_this(), errand, asked_at](const std::optional<wire::Order>& order) {
    kept->bots().thinking = false;
    take_own_turn(club, *kept, [&club, errand, asked_at, order](Room& in_turn, const Call& own) {
      if (in_turn.game().now.entry.number() == asked_at && standing_errand_due(in_turn.game()) == errand) {
        commit_own(club, in_turn, own, [&](Change& change) { give_standing_order(change, errand, order); });
      } else {
        attend_to(club, in_turn);
      }
    });
  };

  ask_standing_order(club, room, errand, take);
  room.bots().thinking = true;
}

void do_what_is_due(Club& club, Room& room, const Call& call) {
  const Game& game = room.game();
  const auto has_come = [now = club.now()](std::optional<std::uint32_t> time) { return time && *time <= now; };

  if (has_dispatch(game) && !room.bots().dispatching) {
    send_dispatch(club, room, call);
  } else if (has_come(time_up_at(game))) {
    commit_own(club, room, call, call_time);
  } else if (has_come(proposal_lapses_at(game))) {
    commit_own(club, room, call, let_proposal_lapse);
  } else if (has_come(deadline_duty_at(game))) {
    commit_own(club, room, call, [&club](Change& change) { see_to_deadlines(change, club.store.read()); });
  } else if (const std::optional<BotErrand> errand = errand_due(game); errand && !room.bots().thinking) {
    set_bot_thinking(club, room, *errand);
  } else if (const auto standing_errand = standing_errand_due(game); standing_errand && !room.bots().thinking) {
    follow_standing_order(club, room, call, *standing_errand);
  }
}

}  // namespace

std::optional<std::uint32_t> next_duty_at(const Game& game) {
  if (is_full(game)) {
    return std::nullopt;
  }
  if (has_dispatch(game)) {
    return 0;
  }
  if (errand_due(game) || standing_errand_due(game)) {
    return 0;
  }

  std::optional<std::uint32_t> first;
  for (const auto at : {time_up_at(game), proposal_lapses_at(game), deadline_duty_at(game)}) {
    if (at && (!first || at < first)) {
      first = at;
    }
  }
  return first;
}

void attend_to(Club& club, Room& room) {
  std::optional<std::uint32_t> at = next_duty_at(room.game());
  if (at) {
    at = std::max(*at, room.bots().resting_until);
  }

  const bool is_due = at && *at <= club.now();
  club.alarms.set(room.game().record.id, is_due ? std::nullopt : at);
  if (is_due) {
    take_own_turn(club, room, [&club](Room& in_turn, const Call& call) { do_what_is_due(club, in_turn, call); });
  }
}

void wake_game(Club& club, const std::string& game) {
  try {
    if (std::optional<store::GameRecord> record = club.store.read().game(game)) {
      attend_to(club, *club.rooms.open(std::move(*record)));
    }
  } catch (const std::exception& error) {
    spdlog::error("Game {} cannot be woken: {}", game, error.what());
    club.alarms.set(game, club.now() + limits::unreadable_retry_seconds);
  }
}

}  // namespace sandtable::host

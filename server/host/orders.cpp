#include "host/orders.hpp"

#include <utility>

#include "host/call.hpp"
#include "host/updates.hpp"

namespace sandtable::host {
namespace {

SeatIds seats_given_for(const stored::GivenOrder& given) {
  return {given.seats().begin(), given.seats().end()};
}

void require_in_play(const Game& game, bool is_umpires) {
  const bool paused = game.conduct().halt() == wire::HALT_PAUSED;
  require_or(wire::REFUSAL_CODE_ILLEGAL, !game.is_halted() || is_umpires,
             paused ? "The umpire has paused the game." : "The umpire has adjourned the game.");
}

void require_no_dice_awaited(const Game& game) {
  require_or(wire::REFUSAL_CODE_ILLEGAL, !game.awaits_dice(), "The table is waiting for the umpire's dice.");
}

void require_own_offer(const Game& game, const SeatOffer& shared, const SeatIds& seats) {
  if (!is_among(seats, shared.seat)) {
    throw CodedRefusal(wire::REFUSAL_CODE_NOT_ALLOWED,
                       fmt::format("That order is for {} to give.", players_of(game.record, {shared.seat})));
  }
  require_or(wire::REFUSAL_CODE_ILLEGAL, !shared.passed, "You have already finished your part of this go.");
}

// The marks of the side's present go, in the new entry.
stored::GoMarks& mark_go(Change& change, rules::Side side) {
  while (std::cmp_less(change.conduct().marks_size(), rules::both_sides.size())) {
    change.conduct().add_marks();
  }
  return *change.conduct().mutable_marks(static_cast<int>(side)) = change.game.goes.at(side).marks;
}

void sign_entry(Change& change, const stored::GivenOrder& given, bool undoable) {
  stored::Entry& entry = change.entry;
  *entry.mutable_order() = given.order();
  entry.set_actor(given.actor());
  entry.set_order_id(given.order_id());
  entry.set_bot(given.bot());

  if (undoable && !given.actor().empty()) {
    entry.mutable_undoable()->set_entry(entry.number());
    entry.mutable_undoable()->set_actor(given.actor());
    entry.mutable_undoable()->set_side(given.order().side());
  }
}

// Everyone sees that he acted. His reason is for those who hear of the order.
void tell_of_umpires_order(Change& change, const stored::GivenOrder& given, const std::vector<state::Told>& told) {
  const rules::Side side = given.order().side();
  std::uint32_t in_the_know = rules::those_in_the_secret(side);
  for (const state::Told& one : told) {
    in_the_know |= one.audiences();
  }

  const std::string text = fmt::format("The umpire gives an order for {}", side_name(change.game.record, side));
  wire::Event& event = change.tell(in_the_know, "umpire", text);
  event.set_side(side);
  event.set_reason(given.reason());
  if (in_the_know != rules::everyone) {
    change.tell(rules::everyone & ~in_the_know, "umpire", text).set_side(side);
  }
}

// Only an order that is the umpire's own has the rules speak of him.
void give_reason_for_ruling(rules::Step& step, const stored::GivenOrder& given) {
  for (state::Told& told : step.told) {
    if (told.event().role() == "umpire") {
      told.mutable_event()->set_reason(given.reason());
    }
  }
}

void finish_part(Change& change, const stored::GivenOrder& given) {
  const Game& game = change.game;
  const rules::Side side = given.order().side();
  const Go& go = game.goes.at(side);
  const SeatIds seats = seats_given_for(given);
  if (given.order().has_token() && given.order().token() != go.offer_for(given.order())->token) {
    throw rules::StaleOrder();
  }

  // A teammate's order, given at the same moment, may have left him nothing to finish.
  if (!go.waits_for_any(seats)) {
    return;
  }

  stored::GoMarks& marks = mark_go(change, side);
  for (const SeatOffer& shared : go.offers) {
    const bool is_left = !shared.ends_go() && !shared.is_aside() && is_among(seats, shared.seat);
    if (is_left && !is_among(marks.passed(), shared.subject)) {
      marks.add_passed(shared.subject);
    }
  }

  rules::Journal journal;
  const std::uint32_t told = game.standing().hidden_movement() ? rules::those_in_the_secret(side) : rules::everyone;
  journal.tell_audiences(told, "note", fmt::format("No more orders from {}", players_of(game.record, seats)))
      .side(side);

  rules::Step step{game.now.state, journal.take_told()};
  if (given.by_umpire()) {
    tell_of_umpires_order(change, given, step.told);
  }
  change.take(stored::ENTRY_KIND_SEAT_DONE, std::move(step));
  sign_entry(change, given, true);
}

void await_roll(Change& change, const stored::GivenOrder& given, const rules::AwaitedRoll& roll,
                const std::vector<std::uint32_t>& entered) {
  stored::AwaitedOrder& awaited = *change.agenda.mutable_awaited();
  *awaited.mutable_given() = given;
  awaited.mutable_entered()->Add(entered.begin(), entered.end());
  change.agenda.set_rolls_asked(change.agenda.rolls_asked() + 1);

  wire::RollWanted& in_full = *awaited.mutable_for_umpire();
  in_full.set_number(change.agenda.rolls_asked());
  in_full.set_sides(roll.needed.sides);
  in_full.set_order(roll.title);
  in_full.set_purpose(std::string(roll.needed.purpose));

  // With hidden movement, even the count of rolls would tell of unseen ones.
  wire::RollWanted& open = *awaited.mutable_for_all();
  if (!change.game.standing().hidden_movement()) {
    open = in_full;
  }

  for (const state::Told& told : roll.so_far) {
    if (rules::is_told_to(told, rules::Audience::all_seeing)) {
      in_full.add_so_far(told.event().text());
    }
    if (told.audiences() == rules::everyone) {
      open.add_so_far(told.event().text());
    }
  }
}

void mark_order(Change& change, const stored::GivenOrder& given) {
  const SeatOffer* shared = change.game.goes.at(given.order().side()).offer_for(given.order());
  if (shared == nullptr || shared->is_aside() || shared->for_umpire) {
    return;
  }

  stored::GoMarks& marks = mark_go(change, given.order().side());
  marks.set_acted_last(shared->seat);
  marks.set_orders_by_bots(marks.orders_by_bots() + (given.bot().empty() ? 0 : 1));
}

void play_order(Change& change, const stored::GivenOrder& given, const std::vector<std::uint32_t>& entered) {
  const Game& game = change.game;
  const wire::Order& order = given.order();
  const SeatOffer* shared = game.goes.at(order.side()).offer_for(order);

  bool used_seed = false;
  rules::Dice dice([&used_seed, stream = DiceStream(game.seed, change.entry.number())](std::uint32_t sides) mutable {
    used_seed = true;
    return stream.roll(sides);
  });
  if (game.conduct().real_dice()) {
    dice.take_real_rolls(entered);
  }

  change.agenda.clear_awaited();
  try {
    rules::Step step =
        rules::play_offered(*game.rules, game.now.state, order,
                            shared == nullptr ? std::nullopt : std::optional(shared->token), std::move(dice));
    if (given.by_umpire()) {
      tell_of_umpires_order(change, given, step.told);
    }

    give_reason_for_ruling(step, given);

    const bool undoable = step.undoable;
    change.take(stored::ENTRY_KIND_ORDER, std::move(step));
    sign_entry(change, given, undoable);
    mark_order(change, given);
  } catch (const rules::AwaitedRoll& roll) {
    await_roll(change, given, roll, entered);
    change.agenda.mutable_awaited()->set_used_seed(used_seed);
  }
}

void tell_of_undo(Change& change, const stored::Entry& undone, rules::Audience audience) {
  const rules::Side side = undone.order().side();
  const Events events = events_told(undone, audience);

  wire::Event& event = change.tell(rules::bit_of(audience), "undo",
                                   fmt::format("{} takes back an order", side_name(change.game.record, side)));
  event.set_side(side);
  event.set_detail(events.empty() ? "" : events.begin()->text());
  event.set_undoes(update_number(undone, audience));
}

}  // namespace

void give_order(Change& change, const stored::GivenOrder& given) {
  const Game& game = change.game;
  require_in_play(game, is_umpire(game.record, given.actor()));

  const SeatOffer* shared = game.goes.at(given.order().side()).offer_for(given.order());
  if (shared != nullptr && !shared->ends_go()) {
    require_own_offer(game, *shared, seats_given_for(given));
  }

  refusing_as(wire::REFUSAL_CODE_ILLEGAL, [&] {
    try {
      if (ends_only_a_part(game, given)) {
        finish_part(change, given);
      } else {
        play_order(change, given, {});
      }
    } catch (const rules::StaleOrder& stale) {
      throw CodedRefusal(wire::REFUSAL_CODE_STALE, stale.what());
    }
  });

  // Last, so that an order out of turn does not learn that an unseen one is being rolled.
  require_no_dice_awaited(game);
}

void enter_rolls(Change& change, const std::vector<std::uint32_t>& rolls) {
  const stored::AwaitedOrder& awaited = change.game.agenda.items.awaited();
  std::vector<std::uint32_t> entered(awaited.entered().begin(), awaited.entered().end());
  entered.insert(entered.end(), rolls.begin(), rolls.end());
  play_order(change, awaited.given(), entered);
}

void undo_order(Change& change, store::Reader& reader, rules::Audience audience, std::uint32_t at_update) {
  const Game& game = change.game;
  const stored::Entry& last = game.now.entry;
  require_or(wire::REFUSAL_CODE_STALE, at_update == update_number(last, audience),
             "The game has moved on, so that order can no longer be taken back.");
  require_or(wire::REFUSAL_CODE_ILLEGAL, last.has_undoable() && last.undoable().actor() == change.author.member,
             "You can take back only your own latest order, and only if it rolled no dice, showed nothing and did not "
             "pass the turn.");
  require_in_play(game, is_umpire(game.record, change.author.member));
  require_no_dice_awaited(game);

  const stored::Entry undone = reader.entry(game.record.key, last.undoable().entry());
  Position earlier = read_position(game.system, reader.entry(game.record.key, undone.number() - 1));

  change.take(stored::ENTRY_KIND_UNDO, {std::move(earlier.state)});
  change.entry.set_back_to(earlier.entry.number());
  change.entry.set_allocated_undoable(earlier.entry.release_undoable());
  *change.conduct().mutable_marks() = earlier.entry.conduct().marks();

  for (const rules::Audience told : rules::every_audience) {
    if (was_seen_by(undone, told)) {
      tell_of_undo(change, undone, told);
    }
  }
}

stored::GivenOrder order_from(const Game& game, const Viewer& viewer, const wire::Order& order) {
  require_command(game, viewer, order.side());
  const Go& go = game.goes.at(order.side());
  const SeatOffer* shared = go.offer_for(order);

  stored::GivenOrder given;
  *given.mutable_order() = order;
  given.set_actor(viewer.member);
  if (shared != nullptr && shared->for_umpire) {
    require_or(wire::REFUSAL_CODE_NOT_ALLOWED, viewer.umpire, "That is for the umpire to say.");
    given.add_seats(shared->seat);
    return given;
  }
  given.set_by_umpire(viewer.umpire && shared != nullptr && !go.is_open_to(*shared, viewer.seats));

  SeatIds seats = seats_of_side(game.record, order.side());
  if (!given.by_umpire()) {
    std::erase_if(seats, [&](std::uint32_t id) { return !is_among(viewer.seats, id); });
  } else if (shared->ends_go()) {
    // The side's bots still have their part.
    seats = go.waited;
  }
  given.mutable_seats()->Add(seats.begin(), seats.end());
  return given;
}

void require_command(const Game& game, const Viewer& viewer, rules::Side side) {
  const std::string& name = side_name(game.record, side);
  if (seats_acted_for(game.record, viewer, side).empty()) {
    throw CodedRefusal(wire::REFUSAL_CODE_NOT_ALLOWED, fmt::format("You do not command {}.", name));
  }
}

bool ends_only_a_part(const Game& game, const stored::GivenOrder& given) {
  const Go& go = game.goes.at(given.order().side());
  const SeatOffer* shared = go.offer_for(given.order());
  return shared != nullptr && shared->ends_go() && !go.ends_with(seats_given_for(given));
}

}  // namespace sandtable::host

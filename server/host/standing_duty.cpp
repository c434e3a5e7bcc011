#include "host/standing_duty.hpp"

#include <spdlog/spdlog.h>

#include "bots/core/bot.hpp"
#include "common/limits.hpp"
#include "host/orders.hpp"
#include "host/secrets.hpp"
#include "host/standing_orders.hpp"

namespace sandtable::host {
namespace {

// All that a worker reads, and its answer.
struct StandingQuestion {
  std::string game;
  std::shared_ptr<BotShelf> shelf;
  const bots::standing::Policy* policy;
  rules::State known;
  bots::Charge charge;
  std::vector<wire::Offer> offers;

  std::optional<wire::Order> answer;
};

// Unlike the rules' own token, it does not come round again after a rewind.
std::uint32_t present_go(const Game& game, rules::Side side) {
  return swap_token(game.goes.at(side).marks.token(), game.conduct());
}

std::optional<StandingErrand> errand_of_member(const Game& game, const std::string& member, rules::Side side) {
  const auto decisions = bots::standing::decisions_of(game.system.name);
  const stored::StandingBook& book = book_of(game.agenda.items, member, side);
  const auto is_answered = [&](const auto& decision) { return policy_in_force(game, book, decision).acts(); };

  const bool has_begun = book.go() == present_go(game, side);
  const bool has_given_up =
      has_begun && (book.failed() || book.orders_in_go() >= std::uint32_t{limits::bot_orders_in_go});
  if (has_given_up || std::ranges::none_of(decisions, is_answered)) {
    return std::nullopt;
  }

  SeatIds seats = seats_of_side(game.record, side);
  std::erase_if(seats, [&](std::uint32_t id) { return !find_seat(game.record, id).held_by(member); });

  const rules::State known = game.rules->redact(game.now.state, rules::audience_of(side));
  const std::vector<wire::Offer> offers = game.goes.at(side).offers_to(seats);
  const bots::standing::Decision* decision = bots::standing::decision_at(
      decisions, {*game.rules, known, side, offers}, has_begun ? std::string_view(book.decision()) : "");
  if (decision == nullptr || !is_answered(*decision)) {
    return std::nullopt;
  }
  return StandingErrand{member, side, std::move(seats), decision, &policy_in_force(game, book, *decision)};
}

std::optional<StandingErrand> first_standing_errand(const Game& game) {
  for (const rules::Side side : rules::both_sides) {
    for (const std::uint32_t id : game.goes.at(side).waited) {
      const std::optional<store::Member>& holder = find_seat(game.record, id).holder;
      if (auto errand = holder ? errand_of_member(game, holder->id, side) : std::nullopt) {
        return errand;
      }
    }
  }
  return std::nullopt;
}

// The log names neither the member nor the policy.
void log_standing_fault(const std::string& game, const std::exception& error) {
  spdlog::warn("In game {}, a standing order failed, and the decision is left to the player: {}", game, error.what());
}

void answer_standing_question(StandingQuestion& question) {
  const auto ask_stand_in = [&] {
    bots::Random random(std::random_device{}());
    return question.shelf->bot(stand_in_bot).choose(question.known, question.charge, random);
  };

  try {
    const bots::standing::Prompt prompt{question.shelf->rules(), question.known, question.charge.side, question.offers};
    question.answer = bots::standing::order_under(*question.policy, prompt, ask_stand_in);
  } catch (const std::exception& error) {
    log_standing_fault(question.game, error);
  }
}

// The member's book, turned to the present go.
stored::StandingBook& book_at_go(Change& change, const StandingErrand& errand) {
  stored::StandingBook& book = open_book(change.agenda, errand.member, errand.side);
  if (const std::uint32_t go = present_go(change.game, errand.side); book.go() != go) {
    book.set_go(go);
    book.clear_orders_in_go();
    book.clear_failed();
  }
  book.set_decision(std::string(errand.decision->name));
  return book;
}

}  // namespace

// It is asked at every change, which a fault here must not refuse.
std::optional<StandingErrand> standing_errand_due(const Game& game) {
  if (game.is_halted() || game.awaits_dice()) {
    return std::nullopt;
  }

  try {
    return first_standing_errand(game);
  } catch (const std::exception& error) {
    log_standing_fault(game.record.id, error);
    return std::nullopt;
  }
}

void ask_standing_order(Club& club, Room& room, const StandingErrand& errand, TakeOrder take) {
  const Game& game = room.game();
  const auto question = std::make_shared<StandingQuestion>(StandingQuestion{
      game.record.id, shelf_of(club, room), errand.policy,
      game.rules->redact(game.now.state, rules::audience_of(errand.side)),
      charge_of(game, {stand_in_bot, errand.side, errand.seats}), game.goes.at(errand.side).offers_to(errand.seats)});

  club.workers.run([question] { answer_standing_question(*question); },
                   [question, take = std::move(take)] { take(std::move(question->answer)); });
}

void give_standing_order(Change& change, const StandingErrand& errand, const std::optional<wire::Order>& order) {
  stored::StandingBook& book = book_at_go(change, errand);
  if (!order) {
    book.set_failed(true);
    return;
  }

  book.set_orders_in_go(book.orders_in_go() + 1);
  book.add_entries(change.entry.number());
  if (book.entries_size() > limits::standing_orders_marked) {
    book.mutable_entries()->erase(book.entries().begin());
  }

  // The id has the form that both clients give theirs.
  stored::GivenOrder given;
  *given.mutable_order() = *order;
  given.set_actor(errand.member);
  given.set_order_id(fresh_secret());
  given.mutable_seats()->Add(errand.seats.begin(), errand.seats.end());
  give_order(change, given);
}

}  // namespace sandtable::host

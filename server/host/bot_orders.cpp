#include "host/bot_orders.hpp"

#include <spdlog/spdlog.h>

#include "bots/core/bot.hpp"
#include "common/limits.hpp"
#include "common/random_orders.hpp"
#include "rules/core/referee.hpp"

namespace sandtable::host {
namespace {

// All that a worker reads, and its answer.
struct BotQuestion {
  std::string game;
  std::shared_ptr<BotShelf> shelf;
  std::string bot;
  rules::State known;
  bots::Charge charge;
  std::vector<wire::Offer> offers;

  std::optional<wire::Order> answer;
};

// A bot that has gone on for too long may only end the go.
std::vector<wire::Offer> offers_to_bot(const Go& go, const SeatIds& seats) {
  std::vector<wire::Offer> offers = go.offers_to(seats);
  const bool must_end = std::cmp_greater_equal(go.marks.orders_by_bots(), limits::bot_orders_in_go) &&
                        std::ranges::any_of(go.offers, &SeatOffer::ends_go);
  std::erase_if(offers, [&](const wire::Offer& offer) {
    return offer.kind() == wire::OFFER_KIND_ASIDE || (must_end && offer.kind() != wire::OFFER_KIND_DONE);
  });
  return offers;
}

wire::Advice advice_on(const BotQuestion& question, const wire::Order& order) {
  return rules::advise_on_known(question.shelf->rules(), question.known, order, rules::Detail::brief);
}

wire::Order checked_choice(const BotQuestion& question, bots::Random& random) {
  wire::Order order = question.shelf->bot(question.bot).choose(question.known, question.charge, random);
  const auto offer = std::ranges::find_if(question.offers, [&](const wire::Offer& open) {
    return open.side() == order.side() && open.verb() == order.verb() && open.piece() == order.piece();
  });
  if (offer == question.offers.end() || !advice_on(question, order).has_preview()) {
    throw std::logic_error("it chose an order that is not open to it");
  }

  order.set_token(offer->token());
  return order;
}

// The log never names the order, which may be a secret.
void answer_question(BotQuestion& question) {
  bots::Random random(std::random_device{}());
  try {
    if (!question.bot.empty()) {
      question.answer = checked_choice(question, random);
      return;
    }
  } catch (const std::exception& error) {
    spdlog::warn("In game {}, the bot {} failed: {}", question.game, question.bot, error.what());
  }

  try {
    const auto ask = [&](const wire::Order& order) { return advice_on(question, order); };
    question.answer = random_order(question.offers, ask, random);
  } catch (const std::exception& error) {
    spdlog::error("In game {}, the search for a legal order failed: {}", question.game, error.what());
  }
}

}  // namespace

const bots::Bot& BotShelf::bot(const std::string& name) {
  const std::lock_guard lock(mutex_);
  std::shared_ptr<const bots::Bot>& made = made_[name];
  if (!made) {
    made = make_(name, system_, *rules_);
  }
  return *made;
}

bots::Charge charge_of(const Game& game, const BotErrand& errand) {
  const stored::GoMarks& marks = game.goes.at(errand.side).marks;
  if (marks.passed().empty() && errand.seats.size() == seats_of_side(game.record, errand.side).size()) {
    return {errand.side};
  }

  std::vector<rules::PieceId> pieces;
  for (const wire::Command& command : game.rules->commands(game.now.state)) {
    if (command.side() == errand.side && is_among(errand.seats, seat_with_command(game.record, command).id)) {
      pieces.insert(pieces.end(), command.pieces().begin(), command.pieces().end());
    }
  }
  std::erase_if(pieces, [&](rules::PieceId piece) { return is_among(marks.passed(), piece); });
  return {errand.side, std::move(pieces)};
}

std::shared_ptr<BotShelf> shelf_of(const Club& club, Room& room) {
  std::shared_ptr<BotShelf>& shelf = room.bots().shelf;
  if (!shelf || &shelf->rules() != room.game().rules.get()) {
    shelf = std::make_shared<BotShelf>(room.game(), club.make_bot);
  }
  return shelf;
}

void ask_bot(Club& club, Workers& workers, Room& room, const BotErrand& errand, TakeOrder take) {
  const Game& game = room.game();
  const auto question = std::make_shared<BotQuestion>(
      BotQuestion{game.record.id, shelf_of(club, room), errand.bot,
                  game.rules->redact(game.now.state, rules::audience_of(errand.side)), charge_of(game, errand),
                  offers_to_bot(game.goes.at(errand.side), errand.seats)});
  workers.run([question] { answer_question(*question); },
              [question, take = std::move(take)] { take(std::move(question->answer)); });
}

}  // namespace sandtable::host

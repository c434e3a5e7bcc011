#include "common/limits.hpp"
#include "host/bot_orders.hpp"
#include "host/orders.hpp"
#include "host/requests.hpp"
#include "host/watching.hpp"

// Questions about orders. None changes the game.
namespace sandtable::host {
namespace {

// The rules would speak of ending the whole side's go.
wire::Advice advice_on_finishing(const Game& game, const stored::GivenOrder& given) {
  SeatIds others = game.goes.at(given.order().side()).unfinished;
  std::erase_if(others, [&](std::uint32_t id) { return is_among(given.seats(), id); });

  wire::Advice advice;
  *advice.mutable_order() = given.order();
  wire::Preview& preview = *advice.mutable_preview();
  preview.set_title("Finish your part of the go");
  preview.set_action("I am done");
  if (!others.empty()) {
    preview.add_notes(fmt::format("The go carries on for {}.", players_of(game.record, others)));
  }
  return advice;
}

wire::Advice advice_for(const Game& game, const Viewer& viewer, const wire::Order& order) {
  const stored::GivenOrder given = order_from(game, viewer, order);
  return ends_only_a_part(game, given) ? advice_on_finishing(game, given)
                                       : rules::advise(*game.rules, game.now.state, order);
}

// For the umpire, those that the side waits for.
SeatIds seats_to_advise(const Game& game, const Viewer& viewer, rules::Side side) {
  const Go& go = game.goes.at(side);
  SeatIds seats = viewer.umpire ? go.waited : seats_acted_for(game.record, viewer, side);
  require_or(wire::REFUSAL_CODE_ILLEGAL, go.waits_for_any(seats), "There is nothing for you to decide just now.");
  return seats;
}

}  // namespace

void serve(Club& /*club*/, const Call& call, const wire::Order& asked) {
  call.answer(&wire::Reply::mutable_advice, advice_for(watched_room(call).game(), call.visitor().viewer, asked));
}

void serve(Club& club, const Call& call, const wire::Suggest& suggest) {
  Room& room = watched_room(call);
  const Viewer& viewer = call.visitor().viewer;
  require_command(room.game(), viewer, suggest.side());
  require_or(wire::REFUSAL_CODE_TRY_LATER, room.bots().suggestions < limits::suggestions_waiting_in_game,
             "The computer is busy with other suggestions. Try again in a moment.");

  // It is explained from the game as it then stands, and with the seats that he then holds.
  const auto explain = [call, kept = room.shared_from_this()](const std::optional<wire::Order>& order) {
    --kept->bots().suggestions;
    call.attempt([&] {
      require_or(wire::REFUSAL_CODE_ILLEGAL, order.has_value(), "The computer has nothing to suggest.");
      wire::Advice advice = advice_for(kept->game(), call.visitor().viewer, *order);
      require_or(wire::REFUSAL_CODE_STALE, advice.has_preview(), "The game has moved on. Ask again.");
      call.answer(&wire::Reply::mutable_advice, std::move(advice));
    });
  };

  const BotErrand errand{stand_in_bot, suggest.side(), seats_to_advise(room.game(), viewer, suggest.side())};
  ask_bot(club, club.workers, room, errand, explain);
  ++room.bots().suggestions;
}

void serve(Club& /*club*/, const Call& call, const wire::ListTrials& list) {
  const Game& game = watched_room(call).game();

  // An enemy's piece has none, just like one that does not exist.
  wire::Offers trials;
  for (const rules::Side side : rules::both_sides) {
    if (!seats_acted_for(game.record, call.visitor().viewer, side).empty()) {
      for (wire::Offer& offer : rules::trials_for(*game.rules, game.now.state, side, list.piece())) {
        *trials.add_offers() = std::move(offer);
      }
    }
  }
  call.answer(&wire::Reply::mutable_offers, std::move(trials));
}

void serve_trial(const Call& call, const wire::Order& tried) {
  const Game& game = watched_room(call).game();
  require_command(game, call.visitor().viewer, tried.side());
  call.answer(&wire::Reply::mutable_advice, rules::try_out(*game.rules, game.now.state, tried));
}

}  // namespace sandtable::host

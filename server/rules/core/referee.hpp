#pragma once

#include <span>
#include <vector>

#include "common/refusal.hpp"
#include "rules/core/rules.hpp"

// How the host, the tests and any other player use a rule system. Each function takes the whole state and redacts
// it first, so that nothing it returns can depend on a secret of someone else's.
namespace sandtable::rules {

// The order was made from an offer that no longer stands.
class StaleOrder : public Refusal {
 public:
  StaleOrder() : Refusal("The game has moved on since that order was offered. Look again.") {}
};

// What the start of a game, or one order, led to.
struct Step {
  State state;
  std::vector<state::Told> told;
  std::vector<wire::Roll> rolls;

  // It rolled nothing, revealed nothing and passed no turn.
  bool undoable = false;

  std::vector<state::Blow> blows;
};

// The order stopped at a real die that has not been entered.
struct AwaitedRoll {
  RollNeeded needed;

  // The title of the order's preview, and what it had come to before that roll.
  std::string title;
  std::vector<state::Told> so_far;
};

Step step_of(State state, const Dice& dice, Journal& journal);

Step start_game(const Rules& rules, const state::Scenario& scenario, Dice dice);

wire::View view_for(const Rules& rules, const State& state, Audience audience);

std::vector<wire::Offer> offers_for(const Rules& rules, const State& state, Side side);

// Throws a Refusal.
wire::Sight sight_for(const Rules& rules, const State& state, Audience audience, PieceId piece);

// The order's next blank, its preview or the reason against it, for the side that the order names.
// Whether the asker commands that side is the caller's to check.
wire::Advice advise(const Rules& rules, const State& state, const wire::Order& order, Detail detail = Detail::full);

// The same, for a bot, which holds only what its side knows.
wire::Advice advise_on_known(const Rules& rules, const State& known, const wire::Order& order, Detail detail);

// What a piece could be ordered to do if it were its go, and advice on such an order. Neither is ever given.
std::vector<wire::Offer> trials_for(const Rules& rules, const State& state, Side side, PieceId piece);
wire::Advice try_out(const Rules& rules, const State& state, const wire::Order& order);

// Throws a Refusal, or a StaleOrder, before it touches the dice. With real dice it may throw an AwaitedRoll.
Step play(const Rules& rules, const State& state, const wire::Order& order, Dice dice);

inline bool takes_up(const wire::Order& order, PieceId piece, std::string_view verb) {
  return piece == order.piece() && verb == order.verb();
}

inline bool takes_up(const wire::Order& order, const wire::Offer& offer) {
  return takes_up(order, offer.piece(), offer.verb());
}

// The same, for a caller who has the side's offers, and gives the token of any that the order takes up.
Step play_offered(const Rules& rules, const State& state, const wire::Order& order, std::optional<std::uint32_t> token,
                  Dice dice);

// For bots, which know their orders to be legal. One that is not throws, and may leave the state half changed.
void play_in_place(const Rules& rules, State& state, const wire::Order& order, Dice& dice, Journal& journal);

}  // namespace sandtable::rules

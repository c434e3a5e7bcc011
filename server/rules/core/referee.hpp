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
};

Step start_game(const Rules& rules, const state::Scenario& scenario, Dice dice);

wire::View view_for(const Rules& rules, const State& state, Audience audience);

std::vector<wire::Offer> offers_for(const Rules& rules, const State& state, Side side);

// Throws a Refusal.
wire::Sight sight_for(const Rules& rules, const State& state, Audience audience, PieceId piece);

// The order's next blank, its preview or the reason against it, for the side that the order names.
// Whether the asker commands that side is the caller's to check.
wire::Advice advise(const Rules& rules, const State& state, const wire::Order& order, Detail detail = Detail::full);

// Throws a Refusal, or a StaleOrder, before it touches the dice.
Step play(const Rules& rules, const State& state, const wire::Order& order, Dice dice);

}  // namespace sandtable::rules

#include "rules/core/referee.hpp"

#include <algorithm>

#include "common/limits.hpp"

namespace sandtable::rules {
namespace {

void require_well_formed(const wire::Order& order) {
  require(order.side() < both_sides.size(), "There is no side {}.", order.side());
  require(!order.verb().empty(), "The order has no verb.");
  require(order.answers_size() <= limits::answers_in_order, "An order can have {} answers at most.",
          limits::answers_in_order);
}

wire::Preview read_order(const Rules& rules, const State& known, Form& form) {
  wire::Preview preview = rules.ask(known, form);
  form.finish();
  return preview;
}

void require_offered(const Rules& rules, const State& known, const wire::Order& order) {
  const std::vector<wire::Offer> offers = rules.offers(known, order.side());
  const auto offer = std::find_if(offers.begin(), offers.end(), [&](const wire::Offer& candidate) {
    return candidate.verb() == order.verb() && candidate.piece() == order.piece();
  });

  require(offer != offers.end(), "That order is not on offer now.");
  if (order.has_token() && order.token() != offer->token()) {
    throw StaleOrder();
  }
}

Step step_of(State state, const Dice& dice, Journal& journal) {
  const bool undoable = dice.rolls().empty() && !journal.undo_forbidden();
  return {std::move(state), journal.take_told(), dice.rolls(), undoable};
}

}  // namespace

Step start_game(const Rules& rules, const state::Scenario& scenario, Dice dice) {
  Journal journal;
  journal.forbid_undo();
  State state = rules.start(scenario, dice, journal);
  return step_of(std::move(state), dice, journal);
}

wire::View view_for(const Rules& rules, const State& state, Audience audience) {
  return rules.view(rules.redact(state, audience), audience);
}

std::vector<wire::Offer> offers_for(const Rules& rules, const State& state, Side side) {
  return rules.offers(rules.redact(state, audience_of(side)), side);
}

wire::Sight sight_for(const Rules& rules, const State& state, Audience audience, PieceId piece) {
  return rules.look(rules.redact(state, audience), piece);
}

wire::Advice advise(const Rules& rules, const State& state, const wire::Order& order, Detail detail) {
  Form form(order, detail);
  try {
    require_well_formed(order);
    wire::Preview preview = read_order(rules, rules.redact(state, audience_of(order.side())), form);

    wire::Advice advice = form.take_advice();
    *advice.mutable_preview() = std::move(preview);
    return advice;
  } catch (const Unanswered&) {
    return form.take_advice();
  } catch (const Refusal& refusal) {
    wire::Advice advice = form.take_advice();
    advice.set_refusal(refusal.what());
    return advice;
  }
}

Step play(const Rules& rules, const State& state, const wire::Order& order, Dice dice) {
  require_well_formed(order);
  const State known = rules.redact(state, audience_of(order.side()));

  Form asked(order, Detail::brief);
  try {
    read_order(rules, known, asked);
  } catch (const Unanswered&) {
    const wire::Advice advice = asked.take_advice();
    refuse("The order is not finished. {}", advice.blanks().rbegin()->hint());
  }
  require_offered(rules, known, order);

  State next = state;
  Journal journal;
  Form form(order, Detail::brief);
  rules.apply(next, form, dice, journal);
  return step_of(std::move(next), dice, journal);
}

}  // namespace sandtable::rules

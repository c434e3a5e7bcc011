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

void require_offered(const wire::Order& order, std::optional<std::uint32_t> token) {
  require(token.has_value(), "That order is not on offer now.");
  if (order.has_token() && order.token() != token) {
    throw StaleOrder();
  }
}

// The rules show a roll by its value alone.
void mark_entered_rolls(Step& step) {
  for (state::Told& told : step.told) {
    for (wire::Roll& shown : *told.mutable_event()->mutable_rolls()) {
      shown.set_entered(std::ranges::any_of(step.rolls, [&](const wire::Roll& roll) {
        return roll.entered() && roll.sides() == shown.sides() && roll.value() == shown.value();
      }));
    }
  }
}

// Ordering a whole team is left out: a trial is one piece's.
std::vector<wire::Offer> offers_of_piece(const Rules& rules, const State& known, Side side, PieceId piece) {
  std::vector<wire::Offer> offers = rules.offers(known, side);
  std::erase_if(offers, [&](const wire::Offer& offer) {
    return offer.piece() != piece || offer.kind() == wire::OFFER_KIND_TEAM;
  });
  return offers;
}

// None unless the piece is the side's own.
std::vector<State> supposed_goes(const Rules& rules, const State& state, Side side, PieceId piece) {
  const State known = rules.redact(state, audience_of(side));
  const auto has_piece = [&](const wire::Command& command) {
    return command.side() == side && std::ranges::count(command.pieces(), piece) > 0;
  };

  const bool may_try = rules.progress(known).result == nullptr && std::ranges::any_of(rules.commands(known), has_piece);
  return may_try ? rules.suppose_go(known, piece) : std::vector<State>();
}

}  // namespace

Step step_of(State state, const Dice& dice, Journal& journal) {
  const bool undoable = !dice.have_rolled() && !journal.undo_forbidden();
  Step step{std::move(state), journal.take_told(), dice.rolls(), undoable, journal.take_blows()};
  mark_entered_rolls(step);
  return step;
}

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

wire::Advice advise_on_known(const Rules& rules, const State& known, const wire::Order& order, Detail detail) {
  Form form(order, detail);
  try {
    require_well_formed(order);
    wire::Preview preview = read_order(rules, known, form);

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

wire::Advice advise(const Rules& rules, const State& state, const wire::Order& order, Detail detail) {
  return advise_on_known(rules, rules.redact(state, audience_of(order.side())), order, detail);
}

std::vector<wire::Offer> trials_for(const Rules& rules, const State& state, Side side, PieceId piece) {
  std::vector<wire::Offer> trials;
  for (const State& supposed : supposed_goes(rules, state, side, piece)) {
    std::ranges::move(offers_of_piece(rules, supposed, side, piece), std::back_inserter(trials));
  }
  return trials;
}

wire::Advice try_out(const Rules& rules, const State& state, const wire::Order& order) {
  for (const State& supposed : supposed_goes(rules, state, order.side(), order.piece())) {
    const std::vector<wire::Offer> offers = offers_of_piece(rules, supposed, order.side(), order.piece());
    if (std::ranges::find(offers, order.verb(), &wire::Offer::verb) != offers.end()) {
      return advise_on_known(rules, supposed, order, Detail::full);
    }
  }

  wire::Advice advice;
  advice.set_refusal("That is not an order that can be tried out.");
  return advice;
}

Step play(const Rules& rules, const State& state, const wire::Order& order, Dice dice) {
  require_well_formed(order);
  const std::vector<wire::Offer> offers = offers_for(rules, state, order.side());
  const auto offer = std::ranges::find_if(offers, [&](const wire::Offer& one) { return takes_up(order, one); });
  return play_offered(rules, state, order, offer == offers.end() ? std::nullopt : std::optional(offer->token()),
                      std::move(dice));
}

Step play_offered(const Rules& rules, const State& state, const wire::Order& order, std::optional<std::uint32_t> token,
                  Dice dice) {
  require_well_formed(order);
  const State known = rules.redact(state, audience_of(order.side()));
  const auto advice = [&] { return advise_on_known(rules, known, order, Detail::brief); };

  try {
    Form judged(order, Detail::none);
    read_order(rules, known, judged);
  } catch (const Unanswered&) {
    refuse("The order is not finished. {}", advice().blanks().rbegin()->hint());
  }
  require_offered(order, token);

  State next = state;
  Journal journal;
  try {
    play_in_place(rules, next, order, dice, journal);
  } catch (const RollNeeded& needed) {
    throw AwaitedRoll{needed, advice().preview().title(), journal.take_told()};
  }
  return step_of(std::move(next), dice, journal);
}

void play_in_place(const Rules& rules, State& state, const wire::Order& order, Dice& dice, Journal& journal) {
  Form form(order, Detail::none);
  rules.apply(state, form, dice, journal);
}

}  // namespace sandtable::rules

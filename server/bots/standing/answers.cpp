#include "bots/standing/answers.hpp"

#include "bots/fire_teams/attacks.hpp"
#include "common/random_orders.hpp"
#include "rules/core/referee.hpp"
#include "rules/skirmish/field_rules.hpp"

namespace sandtable::bots::standing {
namespace {

wire::Order order_with_verb(const Prompt& prompt, std::string_view verb) {
  const wire::Offer* offer = prompt.offer(verb);
  if (offer == nullptr) {
    throw std::logic_error("the order that it needs is not on offer");
  }
  return begin_order(*offer);
}

wire::Advice full_advice(const Prompt& prompt, const wire::Order& order) {
  return rules::advise_on_known(prompt.rules, prompt.known, order, rules::Detail::full);
}

// The answers that the order's first blank lists and allows.
std::vector<wire::Option> open_options(const Prompt& prompt, const wire::Order& order) {
  const wire::Advice advice = full_advice(prompt, order);
  std::vector<wire::Option> open;
  if (!advice.blanks().empty()) {
    std::ranges::copy_if(advice.blanks(0).options(), std::back_inserter(open),
                         [](const wire::Option& option) { return option.refusal().empty(); });
  }
  return open;
}

double harm_promised(const wire::Preview& preview) {
  double harm = 0;
  for (const wire::Outcome& outcome : preview.outcomes()) {
    harm += static_cast<double>(outcome.severity()) * outcome.ways() / preview.out_of();
  }
  return harm;
}

// `complete` adds whatever answers should follow the target.
wire::Order most_harmful_shot(const Prompt& prompt, const std::function<void(wire::Order&)>& complete) {
  wire::Order best = order_with_verb(prompt, "done");
  double most_harm = 0;

  for (const wire::Offer& offer : prompt.offers) {
    if (offer.verb() != "fire") {
      continue;
    }

    for (const wire::Option& target : open_options(prompt, begin_order(offer))) {
      wire::Order shot = begin_order(offer);
      *shot.add_answers() = target.answer();
      complete(shot);

      if (const double harm = harm_promised(full_advice(prompt, shot).preview()); harm > most_harm) {
        most_harm = harm;
        best = std::move(shot);
      }
    }
  }
  return best;
}

wire::Order battle_fought(const Prompt& prompt, const char* way) {
  wire::Order order = order_with_verb(prompt, "fight");
  order.add_answers()->set_choice(way);
  return order;
}

}  // namespace

wire::Order as_the_bot_would(const Prompt& /*prompt*/, const AskBot& ask_bot) {
  return ask_bot();
}

wire::Order do_nothing(const Prompt& prompt, const AskBot& /*ask_bot*/) {
  return order_with_verb(prompt, "done");
}

wire::Order take_best_shot(const Prompt& prompt, const AskBot& /*ask_bot*/) {
  return most_harmful_shot(prompt, [](wire::Order& /*shot*/) {});
}

wire::Order take_best_burst(const Prompt& prompt, const AskBot& /*ask_bot*/) {
  using Rules = skirmish::BattleRules<state::FireTeams, sandtable::fire_teams::Numbers>;
  const auto battle = dynamic_cast<const Rules&>(prompt.rules).battle_of(prompt.known.as<state::FireTeams>());

  return most_harmful_shot(prompt, [&](wire::Order& shot) {
    const state::FireTeams::Sheet& sheet = battle.sheet(shot.piece());
    const int usual = fire_teams::usual_rounds(battle.numbers.of(sheet.weapon()));
    shot.add_answers()->set_number(std::min(usual, sheet.rounds()));
  });
}

wire::Order strike_high(const Prompt& prompt, const AskBot& /*ask_bot*/) {
  const bool strikes = prompt.offer("strike") != nullptr;
  wire::Order order = order_with_verb(prompt, strikes ? "strike" : "answer");

  // The lowest comes first, and is thrown away when none can parry.
  const std::vector<wire::Option> cards = open_options(prompt, order);
  const auto parry = std::ranges::find_if(cards, [](const wire::Option& card) { return card.chance() > 0; });
  const wire::Option& answer = parry == cards.end() ? cards.at(0) : *parry;

  *order.add_answers() = (strikes ? cards.back() : answer).answer();
  return order;
}

wire::Order reload_and_stay(const Prompt& prompt, const AskBot& /*ask_bot*/) {
  return order_with_verb(prompt, prompt.offer("reload") != nullptr ? "reload" : "done");
}

wire::Order give_battle_online(const Prompt& prompt, const AskBot& /*ask_bot*/) {
  return battle_fought(prompt, "online");
}

wire::Order give_battle_any_way(const Prompt& prompt, const AskBot& /*ask_bot*/) {
  return battle_fought(prompt, "any");
}

}  // namespace sandtable::bots::standing

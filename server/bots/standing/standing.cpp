#include "bots/standing/standing.hpp"

#include "rules/core/referee.hpp"

namespace sandtable::bots::standing {

const wire::Offer* Prompt::offer(std::string_view verb) const {
  const auto found = std::ranges::find_if(offers, [&](const wire::Offer& open) { return open.verb() == verb; });
  return found == offers.end() ? nullptr : &*found;
}

const Policy* Decision::policy(std::string_view policy_name) const {
  const auto found = std::ranges::find(policies, policy_name, &Policy::name);
  return found == policies.end() ? nullptr : &*found;
}

const Decision* decision_at(std::span<const Decision> decisions, const Prompt& prompt, std::string_view begun) {
  const auto under_way = std::ranges::find(decisions, begun, &Decision::name);
  if (under_way != decisions.end() && under_way->lasts_the_go) {
    return &*under_way;
  }

  const auto found = std::ranges::find_if(decisions, [&](const Decision& one) { return one.has_come(prompt); });
  return found == decisions.end() ? nullptr : &*found;
}

wire::Order order_under(const Policy& policy, const Prompt& prompt, const AskBot& ask_bot) {
  const wire::Order chosen = policy.answer(prompt, ask_bot);
  const auto offer = std::ranges::find_if(prompt.offers, [&](const wire::Offer& open) {
    return open.side() == chosen.side() && open.verb() == chosen.verb() && open.piece() == chosen.piece();
  });
  if (offer == prompt.offers.end() || offer->kind() == wire::OFFER_KIND_ASIDE) {
    throw std::logic_error("it chose an order that is not on offer");
  }

  const wire::Advice advice = rules::advise_on_known(prompt.rules, prompt.known, chosen, rules::Detail::brief);
  if (!advice.has_preview()) {
    throw std::logic_error("it chose an order that the rules refuse");
  }

  wire::Order order = advice.order();
  order.set_token(offer->token());
  return order;
}

}  // namespace sandtable::bots::standing

#include "bots/core/random_bot.hpp"

#include "common/random_orders.hpp"
#include "rules/core/referee.hpp"

namespace sandtable::bots {

wire::Order RandomBot::choose(const rules::State& known, const Charge& charge, Random& random) const {
  std::vector<wire::Offer> offers = rules_.offers(known, charge.side);
  std::erase_if(offers,
                [&](const wire::Offer& offer) { return offer.piece() != 0 && !charge.commands(offer.piece()); });

  const auto ask = [&](const wire::Order& order) {
    return rules::advise_on_known(rules_, known, order, rules::Detail::brief);
  };
  std::optional<wire::Order> order = random_order(offers, ask, random);
  if (!order) {
    throw std::logic_error("the random bot found no legal order");
  }
  return std::move(*order);
}

}  // namespace sandtable::bots

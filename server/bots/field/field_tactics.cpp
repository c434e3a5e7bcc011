#include "bots/field/field_tactics.hpp"

#include "rules/skirmish/setting_up.hpp"

namespace sandtable::bots::field {

wire::Order FieldTactics::choose(const rules::State& known, const Charge& charge, Random& random) const {
  return std::move(best_orders(1, known, charge, random).front());
}

std::vector<wire::Order> FieldTactics::candidates(const rules::State& known, const Charge& charge,
                                                  Random& random) const {
  constexpr std::size_t most_candidates = 3;
  return best_orders(repays_a_search(known) ? most_candidates : 1, known, charge, random);
}

std::vector<wire::Order> FieldTactics::best_orders(std::size_t most, const rules::State& known, const Charge& charge,
                                                   Random& random) const {
  const Situation situation = size_up(known);
  Shortlist list(most);

  if (skirmish::is_setting_up(situation.field())) {
    list.add(OrderFor(charge.side, "ready"));
  } else {
    list_orders(list, known, situation, charge, random);
  }

  if (list.is_empty()) {
    list.add(OrderFor(charge.side, "done"));
  }
  return list.take();
}

}  // namespace sandtable::bots::field

#include "bots/core/playing.hpp"

#include "rules/core/referee.hpp"

namespace sandtable::bots {

rules::Dice dice_from(Random& random) {
  return rules::Dice::unrecorded([&random](std::uint32_t sides) { return 1 + random() % sides; });
}

void play_next_order(const rules::Rules& rules, rules::State& state, const Players& players, Random& random,
                     rules::Journal& journal) {
  const Side side = rules.progress(state).waits_for[0] ? 0 : 1;
  const wire::Order order = players.at(side)->choose(rules.redact(state, rules::audience_of(side)), {side}, random);

  rules::Dice dice = dice_from(random);
  rules::play_in_place(rules, state, order, dice, journal);
}

}  // namespace sandtable::bots

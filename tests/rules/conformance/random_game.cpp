#include "rules/conformance/random_game.hpp"

#include "common/random_orders.hpp"
#include "rules/systems.hpp"

namespace sandtable::tests {
namespace {

Seed seed_from(std::uint32_t number) {
  Seed seed{};
  for (std::size_t byte = 0; byte < sizeof number; ++byte) {
    seed[byte] = static_cast<unsigned char>(number >> (8 * byte));
  }
  return seed;
}

}  // namespace

RandomGame::RandomGame(const state::Scenario& scenario, const rules::HouseValues& values, std::uint32_t seed)
    : system_(rules::find_system(scenario.system())),
      rules_(system_.prepare(scenario, values)),
      seed_(seed_from(seed)),
      random_(seed),
      step_(rules::start_game(*rules_, scenario, rules::Dice(seed_, 0))) {}

std::optional<wire::Order> RandomGame::choose_order() {
  const wire::View seen = view(rules::Audience::onlookers);
  if (seen.waiting_for().empty()) {
    return std::nullopt;
  }

  const rules::Side side = seen.waiting_for(static_cast<int>(random_() % seen.waiting_for_size()));
  const auto ask = [&](const wire::Order& order) {
    return rules::advise(*rules_, step_.state, order, rules::Detail::brief);
  };
  return random_order(rules::offers_for(*rules_, step_.state, side), ask, random_);
}

void RandomGame::play(const wire::Order& order) {
  step_ = rules::play(*rules_, step_.state, order, next_dice());
  ++entries_;
}

}  // namespace sandtable::tests

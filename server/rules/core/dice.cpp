#include "rules/core/dice.hpp"

namespace sandtable::rules {

Dice::Dice(const Seed& seed, std::uint32_t entry)
    : source_([stream = DiceStream(seed, entry)](std::uint32_t sides) mutable { return stream.roll(sides); }) {}

int Dice::roll(int sides) {
  const std::uint32_t value = source_(sides);

  wire::Roll& record = rolls_.emplace_back();
  record.set_sides(sides);
  record.set_value(value);
  return static_cast<int>(value);
}

std::uint32_t Dice::draw(Bag& bag) {
  // Sorted, so that the same cards make the same bag however they came to be in it.
  std::sort(bag.begin(), bag.end());

  const int place = roll(bag.size()) - 1;
  *rolls_.back().mutable_bag() = bag;

  const std::uint32_t card = bag.Get(place);
  bag.erase(bag.begin() + place);
  return card;
}

}  // namespace sandtable::rules

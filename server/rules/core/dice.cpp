#include "rules/core/dice.hpp"

#include "common/refusal.hpp"

namespace sandtable::rules {

Dice::Dice(const Seed& seed, std::uint32_t entry)
    : source_([stream = DiceStream(seed, entry)](std::uint32_t sides) mutable { return stream.roll(sides); }) {}

Dice Dice::unrecorded(Source source) {
  Dice dice(std::move(source));
  dice.keeps_record_ = false;
  return dice;
}

int Dice::roll(int sides, std::string_view purpose) {
  if (!real_) {
    return note(sides, source_(sides), false);
  }
  if (real_used_ == real_->size()) {
    throw RollNeeded{sides, purpose};
  }

  const std::uint32_t entered = real_->at(real_used_++);
  require(entered <= static_cast<std::uint32_t>(sides), "That roll is from 1 to {}, not {}.", sides, entered);
  return note(sides, entered == 0 ? source_(sides) : entered, entered != 0);
}

std::uint32_t Dice::draw(Bag& bag) {
  // Sorted, so that the same cards make the same bag however they came to be in it.
  std::sort(bag.begin(), bag.end());

  const int place = note(bag.size(), source_(bag.size()), false) - 1;
  if (keeps_record_) {
    *rolls_.back().mutable_bag() = bag;
  }

  const std::uint32_t card = bag.Get(place);
  bag.erase(bag.begin() + place);
  return card;
}

int Dice::note(int sides, std::uint32_t value, bool entered) {
  have_rolled_ = true;
  if (keeps_record_) {
    wire::Roll& record = rolls_.emplace_back();
    record.set_sides(sides);
    record.set_value(value);
    record.set_entered(entered);
  }
  return static_cast<int>(value);
}

}  // namespace sandtable::rules

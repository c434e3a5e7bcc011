#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <vector>

#include "common/dice_stream.hpp"
#include "wire/event.pb.h"

namespace sandtable::rules {

// The cards left in a deck. They lie in no order, so there is no order to leak.
using Bag = google::protobuf::RepeatedField<std::uint32_t>;

// All the chance in one order, with a record of it.
class Dice {
 public:
  // Gives a value from 1 to `sides`.
  using Source = std::function<std::uint32_t(std::uint32_t sides)>;

  explicit Dice(Source source) : source_(std::move(source)) {}
  Dice(const Seed& seed, std::uint32_t entry);

  int roll(int sides);
  int percent() { return roll(100); }

  // Takes a card out of the bag.
  std::uint32_t draw(Bag& bag);

  const std::vector<wire::Roll>& rolls() const { return rolls_; }

 private:
  Source source_;
  std::vector<wire::Roll> rolls_;
};

// A test at p% passes on p or less.
constexpr bool passes(int roll, int percent) {
  return roll <= percent;
}

// In how many of the hundred rolls a test passes.
constexpr int chance_of(int percent) {
  return std::clamp(percent, 0, 100);
}

// The three zones of a roll against a percentage: above it, down to just over half of it, and half or less.
enum class Zone { miss, hit, severe_hit };

constexpr Zone zone_of_roll(int roll, int percent) {
  if (passes(roll, percent / 2)) {
    return Zone::severe_hit;
  }
  return passes(roll, percent) ? Zone::hit : Zone::miss;
}

constexpr bool is_double(int roll) {
  return roll % 11 == 0 || roll == 100;
}

}  // namespace sandtable::rules

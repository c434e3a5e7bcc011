#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "common/dice_stream.hpp"
#include "wire/event.pb.h"

namespace sandtable::rules {

// The cards left in a deck. They lie in no order, so there is no order to leak.
using Bag = google::protobuf::RepeatedField<std::uint32_t>;

// Thrown by dice that take real rolls, at the first roll that has not been entered.
struct RollNeeded {
  int sides = 0;
  std::string_view purpose;
};

// All the chance in one order, with a record of it.
class Dice {
 public:
  // Gives a value from 1 to `sides`.
  using Source = std::function<std::uint32_t(std::uint32_t sides)>;

  explicit Dice(Source source) : source_(std::move(source)) {}
  Dice(const Seed& seed, std::uint32_t entry);

  // They keep no record: for games that nobody will look back on.
  static Dice unrecorded(Source source);

  // The rolls are those of a real table, in order, and one more is a RollNeeded. A 0 among them is left to the source,
  // as is every draw.
  void take_real_rolls(std::vector<std::uint32_t> values) { real_ = std::move(values); }

  // `purpose` is a literal that tells an umpire what he is rolling for: "to hit".
  int roll(int sides, std::string_view purpose);
  int percent(std::string_view purpose) { return roll(100, purpose); }

  // Takes a card out of the bag.
  std::uint32_t draw(Bag& bag);

  bool have_rolled() const { return have_rolled_; }
  const std::vector<wire::Roll>& rolls() const { return rolls_; }

 private:
  int note(int sides, std::uint32_t value, bool entered);

  Source source_;
  std::optional<std::vector<std::uint32_t>> real_;
  std::size_t real_used_ = 0;

  bool have_rolled_ = false;
  bool keeps_record_ = true;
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

// The same, from 0 to 1. It is for figures, and never decides a roll.
constexpr double probability_of(int percent) {
  return chance_of(percent) / 100.0;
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

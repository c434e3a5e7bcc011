#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "common/length.hpp"
#include "wire/order.pb.h"

namespace sandtable::rules {

// The KEY=VALUE pairs that describe one shot on a real table. A getter refuses a value that it cannot read, and a
// missing key unless it is given a fall-back.
class OddsKeys {
 public:
  explicit OddsKeys(std::vector<std::pair<std::string, std::string>> given) : given_(std::move(given)) {}

  bool has(std::string_view key) const;

  int number(std::string_view key, int least, int most, std::optional<int> fallback = {});
  Length length(std::string_view key, std::optional<Length> fallback = {});
  bool flag(std::string_view key);

  // The index of the choice.
  std::size_t choice(std::string_view key, const std::vector<std::string>& choices,
                     std::optional<std::size_t> fallback = {});

  // "100,80". None if the key is missing.
  std::vector<int> numbers(std::string_view key, int least, int most);

  // Refuses a key that no getter asked for, or that was given twice.
  void finish() const;

 private:
  std::optional<std::string> take(std::string_view key, bool needed);

  std::vector<std::pair<std::string, std::string>> given_;
  std::vector<std::string> asked_;
};

// The odds of one shot, from the functions that play uses.
struct Odds {
  // Its terms, total, outcomes and notes.
  wire::Preview preview;

  // What the system rolls against.
  int chance = 0;

  double expected_loss = 0;
  std::string loss_unit;
};

}  // namespace sandtable::rules

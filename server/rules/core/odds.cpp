#include "rules/core/odds.hpp"

#include <algorithm>

#include "common/limits.hpp"
#include "common/refusal.hpp"
#include "common/text.hpp"

namespace sandtable::rules {
namespace {

int number_in_range(std::string_view key, std::string_view text, int least, int most) {
  const auto value = parse_whole_number(text);
  require(value && *value >= least && *value <= most, "{} must be a whole number from {} to {}, not {}.", key, least,
          most, in_quotes(text));
  return *value;
}

}  // namespace

bool OddsKeys::has(std::string_view key) const {
  return std::any_of(given_.begin(), given_.end(), [&](const auto& pair) { return pair.first == key; });
}

int OddsKeys::number(std::string_view key, int least, int most, std::optional<int> fallback) {
  const auto text = take(key, !fallback);
  return text ? number_in_range(key, *text, least, most) : *fallback;
}

Length OddsKeys::length(std::string_view key, std::optional<Length> fallback) {
  const auto text = take(key, !fallback);
  if (!text) {
    return *fallback;
  }

  const auto value = parse_inches(*text);
  require(value && *value >= 0 && *value <= limits::table_side_inches * inch, "{} must be inches from 0 to {}, not {}.",
          key, limits::table_side_inches, in_quotes(*text));
  return *value;
}

bool OddsKeys::flag(std::string_view key) {
  return choice(key, {"false", "true"}, 0) == 1;
}

std::size_t OddsKeys::choice(std::string_view key, const std::vector<std::string>& choices,
                             std::optional<std::size_t> fallback) {
  const auto text = take(key, !fallback);
  if (!text) {
    return *fallback;
  }

  const auto chosen = std::find(choices.begin(), choices.end(), lower_case(*text));
  require(chosen != choices.end(), "{} must be {}, not {}.", key, listed(choices, "or"), in_quotes(*text));
  return chosen - choices.begin();
}

std::vector<int> OddsKeys::numbers(std::string_view key, int least, int most) {
  std::vector<int> values;
  if (const auto text = take(key, false)) {
    for (std::size_t start = 0; start <= text->size();) {
      const std::size_t end = std::min(text->find(',', start), text->size());
      values.push_back(number_in_range(key, text->substr(start, end - start), least, most));
      start = end + 1;
    }
  }
  return values;
}

void OddsKeys::finish() const {
  for (const auto& pair : given_) {
    const std::string& key = pair.first;
    if (std::find(asked_.begin(), asked_.end(), key) == asked_.end()) {
      refuse("There is no key {} for this shot. {}", in_quotes(key), suggestion(key, asked_));
    }

    const auto times =
        std::count_if(given_.begin(), given_.end(), [&](const auto& other) { return other.first == key; });
    require(times == 1, "{} is given twice.", key);
  }
}

std::optional<std::string> OddsKeys::take(std::string_view key, bool needed) {
  asked_.emplace_back(key);

  std::vector<std::string> given_keys;
  for (const auto& [name, value] : given_) {
    if (name == key) {
      return value;
    }
    given_keys.push_back(name);
  }

  if (needed) {
    const auto misspelt = nearest(key, given_keys);
    refuse("This shot needs {}=VALUE.{}", key,
           misspelt ? fmt::format(" Is {} meant for it?", in_quotes(*misspelt)) : "");
  }
  return std::nullopt;
}

}  // namespace sandtable::rules

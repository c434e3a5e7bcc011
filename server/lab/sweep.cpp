#include "lab/sweep.hpp"

#include <cstdlib>
#include <sstream>

#include "common/length.hpp"
#include "common/limits.hpp"
#include "common/refusal.hpp"
#include "common/settings.hpp"
#include "common/text.hpp"

namespace sandtable::lab {
namespace {

// Some rules are lengths, so a range is worked out in hundredths.
constexpr std::int64_t whole = 100;

std::int64_t read_hundredths(std::string_view text) {
  const std::optional<Length> number = parse_inches(text);
  require(number.has_value(), "A sweep's range is FROM..TO or FROM..TO:STEP, and {} is not a number.", in_quotes(text));
  return *number;
}

std::int64_t round_step(std::int64_t span) {
  for (std::int64_t power = whole;; power *= 10) {
    for (const std::int64_t step : {power, 2 * power, 5 * power}) {
      if (span < 10 * step) {
        return step;
      }
    }
  }
}

std::vector<std::string> values_in_range(std::string_view from_text, std::string_view rest) {
  const std::size_t colon = rest.find(':');
  const std::int64_t from = read_hundredths(from_text);
  const std::int64_t to = read_hundredths(rest.substr(0, colon));
  const std::int64_t span = std::abs(to - from);

  const std::int64_t step =
      colon == std::string_view::npos ? round_step(span) : read_hundredths(rest.substr(colon + 1));
  require(step > 0, "A sweep's step must be more than 0.");
  require(span / step < std::int64_t{limits::lab_variants}, "That sweep has {} values, and can have {} at most.",
          span / step + 1, limits::lab_variants);

  std::vector<std::string> values;
  for (std::int64_t gone = 0; gone <= span; gone += step) {
    values.push_back(inches_text(static_cast<Length>(to < from ? from - gone : from + gone)));
  }
  return values;
}

std::vector<std::string> values_in_list(const std::string& list) {
  std::vector<std::string> values;
  std::istringstream stream(list);
  for (std::string value; std::getline(stream, value, ',');) {
    values.push_back(checked_line(value, "A value in a sweep", limits::client_argument_characters));
  }
  return values;
}

}  // namespace

Sweep read_sweep(const std::string& text) {
  const wire::Setting setting = parse_settings({text}, "--sweep").front();
  const std::string_view values = setting.value();

  const std::size_t dots = values.find("..");
  if (dots == std::string_view::npos) {
    return {setting.name(), values_in_list(setting.value())};
  }
  return {setting.name(), values_in_range(values.substr(0, dots), values.substr(dots + 2))};
}

}  // namespace sandtable::lab

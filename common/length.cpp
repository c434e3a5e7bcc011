#include "common/length.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace sandtable {
namespace {

std::int64_t square_root_rounded_down(std::int64_t square) {
  // The floating-point root is only a first guess.
  auto root = static_cast<std::int64_t>(std::sqrt(static_cast<double>(square)));
  while (root * root > square) {
    --root;
  }
  while ((root + 1) * (root + 1) <= square) {
    ++root;
  }
  return root;
}

bool all_digits(std::string_view text) {
  return std::all_of(text.begin(), text.end(), [](char letter) { return letter >= '0' && letter <= '9'; });
}

}  // namespace

wire::Point to_wire(Point point) {
  wire::Point message;
  message.set_x(point.x);
  message.set_y(point.y);
  return message;
}

Length distance(Point a, Point b) {
  return static_cast<Length>(square_root_rounded_down(distance_squared(a, b)));
}

Length distance_rounded_up(Point a, Point b) {
  const Length rounded_down = distance(a, b);
  return within(a, b, rounded_down) ? rounded_down : rounded_down + 1;
}

Point along(Point from, Point towards, Length length) {
  if (from == towards) {
    return from;
  }

  // A short line is stretched first, so that the rounding of its length does not show.
  Point line = towards - from;
  while (within({}, line, 1000 * inch)) {
    line = line + line;
  }

  const std::int64_t whole = distance_rounded_up({}, line);
  return from + Point{static_cast<Length>(std::int64_t{line.x} * length / whole),
                      static_cast<Length>(std::int64_t{line.y} * length / whole)};
}

int bearing(Point from, Point to) {
  const double radians = std::atan2(to.x - from.x, from.y - to.y);
  return static_cast<int>(std::lround(radians * 180 / std::numbers::pi) + 360) % 360;
}

std::string inches_text(Length length) {
  const std::int64_t size = std::abs(std::int64_t{length});
  std::string text = fmt::format("{}{}.{:02}", length < 0 ? "-" : "", size / inch, size % inch);

  text.erase(text.find_last_not_of('0') + 1);
  if (text.back() == '.') {
    text.pop_back();
  }
  return text;
}

std::optional<Length> parse_inches(std::string_view text) {
  constexpr std::size_t most_whole_digits = 6;
  constexpr std::size_t most_characters = 32;
  if (text.size() > most_characters) {
    return std::nullopt;
  }

  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) {
    text.remove_prefix(1);
  }

  const std::size_t point = std::min(text.find('.'), text.size());
  const std::string whole(text.substr(0, point));
  std::string fraction(text.substr(std::min(point + 1, text.size())));
  if ((whole.empty() && fraction.empty()) || !all_digits(whole) || !all_digits(fraction)) {
    return std::nullopt;
  }
  if (whole.size() > most_whole_digits || fraction.find_first_not_of('0', 2) != std::string::npos) {
    return std::nullopt;
  }

  fraction.resize(2, '0');
  const Length size = std::stoi(whole + fraction);
  return negative ? -size : size;
}

}  // namespace sandtable

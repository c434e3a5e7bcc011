#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "wire/table.pb.h"

namespace sandtable {

// Hundredths of an inch.
using Length = std::int32_t;

inline constexpr Length inch = 100;

// x runs east and y south.
struct Point {
  Length x = 0;
  Length y = 0;

  friend bool operator==(Point, Point) = default;
  friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
};

inline Point from_wire(const wire::Point& point) {
  return {point.x(), point.y()};
}

wire::Point to_wire(Point point);

inline std::int64_t distance_squared(Point a, Point b) {
  const std::int64_t east = std::int64_t{a.x} - b.x;
  const std::int64_t south = std::int64_t{a.y} - b.y;
  return east * east + south * south;
}

// Exact, where comparing a rounded distance would not be.
inline bool within(Point a, Point b, Length limit) {
  return distance_squared(a, b) <= std::int64_t{limit} * limit;
}

// Rounded down, and rounded up.
Length distance(Point a, Point b);
Length distance_rounded_up(Point a, Point b);

// The point at `length` from `from` on the line through `towards`, rounded back towards `from`.
// A negative length goes the other way. With no line to follow, it is `from`.
Point along(Point from, Point towards, Length length);

// Degrees clockwise from north, to the nearest, from 0 to 359.
// No two points of a table lie so nearly at half a degree that machines could round it differently.
int bearing(Point from, Point to);

// 150 is "1.5" and 500 is "5".
std::string inches_text(Length length);

// Reads "5", "1.5" or "-0.25". Nothing if it is no such number, or is finer than a hundredth.
std::optional<Length> parse_inches(std::string_view text);

}  // namespace sandtable

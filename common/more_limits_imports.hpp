#pragma once

#include <cstddef>

namespace sandtable::limits {

// The rows of a roster that are not empty.
inline constexpr std::size_t roster_rows = 2'000;
inline constexpr std::size_t roster_rows_above_header = 100;

// A Universal VTT map, with what lies off its picture: its points and lines, its largest number, and its parsed JSON.
inline constexpr int map_points = 200'000;
inline constexpr int map_number = 1'000'000;
inline constexpr std::size_t map_memory_bytes = 192 * 1024 * 1024;

}  // namespace sandtable::limits

#pragma once

#include <cstddef>

namespace sandtable::limits {

// Scenarios. An outline is that of a zone or an objective, and an overlap is a door or window on a length of wall.
inline constexpr int terrain_features = 10'000;
inline constexpr int corners_of_outline = 500;
inline constexpr int opening_overlaps = 100'000;
inline constexpr int feature_height_inches = 100;
inline constexpr int road_width_inches = 24;
inline constexpr int objective_points = 1'000;
inline constexpr int region_points = 9;
inline constexpr std::size_t file_name_characters = 200;

// Checking one: how much text is parsed again in search of more mistakes, and how many times the outlines may cross
// the rows on which the ways across a table are worked out.
inline constexpr std::size_t reparsed_bytes = 16 * 1024 * 1024;
inline constexpr std::size_t walkway_crossings = 3'000'000;

}  // namespace sandtable::limits

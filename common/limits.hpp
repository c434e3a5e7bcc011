#pragma once

#include <cstddef>
#include <cstdint>

// Every limit of size, count and rate.
namespace sandtable::limits {

inline constexpr std::uint32_t protocol_version = 1;

// Orders.
inline constexpr int answers_in_order = 64;

// Scenarios.
inline constexpr std::size_t scenario_bytes = 2 * 1024 * 1024;
inline constexpr int scenario_key_parts = 16;
inline constexpr int table_side_inches = 600;
inline constexpr int terrain_points = 20'000;
inline constexpr int pieces_a_side = 200;
inline constexpr int teams_a_side = 50;

// A route may turn only at the nearest so many of the corners within its allowance.
inline constexpr std::size_t route_waypoints = 1000;

// Text, in characters.
inline constexpr std::size_t name_characters = 40;

}  // namespace sandtable::limits

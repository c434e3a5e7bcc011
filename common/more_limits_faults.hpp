#pragma once

#include <cstddef>

namespace sandtable::limits {

// The system's own buffers for one connection, which count towards what a stalled reader holds.
inline constexpr std::size_t system_send_bytes = 256 * 1024;
inline constexpr std::size_t system_receive_bytes = 128 * 1024;

// Files that connections may not use up, so that the store and the operator's commands can still open theirs.
inline constexpr std::size_t files_in_reserve = 64;

// All the pictures that are being sent. Further ones wait their turn.
inline constexpr std::size_t picture_bytes_in_memory = 128 * 1024 * 1024;

// One address. A browser opens up to six HTTP connections, and keeps them for a while.
inline constexpr std::size_t http_connections_an_address = 400;
inline constexpr std::size_t transfers_an_address = 6;
inline constexpr int games_of_bots_an_address_an_hour = 30;
inline constexpr std::size_t addresses_remembered = 20'000;

// The part of the event loop's time that requests may take, once a burst is spent: one part in so many.
inline constexpr int loop_parts_a_connection = 4;
inline constexpr int loop_parts_an_address = 2;
inline constexpr int loop_seconds_in_burst = 2;

// Shorter than any client waits for an answer.
inline constexpr int longest_pause_seconds = 5;

}  // namespace sandtable::limits

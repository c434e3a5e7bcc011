#pragma once

#include <cstddef>
#include <cstdint>

namespace sandtable::limits {

// A notice goes once its member has not acted in the game for this long.
inline constexpr std::uint32_t notice_delay_seconds = 5 * 60;

// After a restart, bots and standing orders have this long to settle what they can before any notice goes.
inline constexpr std::uint32_t notice_settling_seconds = 30;

// For one attempt at delivery, from start to end.
inline constexpr int notice_attempt_seconds = 8;

// The wait after a failure doubles from the first to the longest. A notice that still fails at this age is given up.
inline constexpr std::uint32_t notice_first_retry_seconds = 60;
inline constexpr std::uint32_t notice_longest_retry_seconds = 60 * 60;
inline constexpr std::uint32_t notice_life_seconds = 7 * 24 * 60 * 60;

// On each channel. A member has one under way at most.
inline constexpr std::size_t notices_under_way = 8;

inline constexpr std::size_t test_notices_an_hour = 6;
inline constexpr std::size_t test_notices_an_hour_in_club = 120;

inline constexpr std::size_t mail_address_characters = 254;
inline constexpr std::size_t webhook_characters = 500;

// Of each name or title in a notice. Escaped, four of them fit every channel's limit.
inline constexpr std::size_t notice_field_characters = 150;

}  // namespace sandtable::limits

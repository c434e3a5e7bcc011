#pragma once

#include <cstddef>
#include <cstdint>

namespace sandtable::limits {

// A picture is stored and swept away in parts, so that an order never waits for more than one.
inline constexpr std::size_t picture_part_bytes = 256 * 1024;
inline constexpr std::uint32_t picture_sweep_seconds = 24 * 60 * 60;

// The terminal client gives up an upload that has stalled for so long.
inline constexpr int client_upload_seconds = 120;

// A battle report does without a larger picture.
inline constexpr std::size_t picture_bytes_in_report = 8 * 1024 * 1024;

}  // namespace sandtable::limits

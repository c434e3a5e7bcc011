#pragma once

#include <cstddef>
#include <cstdint>

namespace sandtable::limits {

// Running the server. With less room than this on its disk it reports trouble, and a backup never leaves it less.
inline constexpr std::uintmax_t spare_disk_bytes = 64 * 1024 * 1024;
inline constexpr int store_probe_seconds = 5;
inline constexpr int backups_kept = 1'000;
inline constexpr std::size_t settings_bytes = 1024 * 1024;

}  // namespace sandtable::limits

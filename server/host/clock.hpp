#pragma once

#include <cstdint>
#include <ctime>
#include <functional>

namespace sandtable::host {

inline std::uint32_t seconds_since_1970() {
  return static_cast<std::uint32_t>(std::time(nullptr));
}

// seconds_since_1970, unless a test keeps its own time. A running host reads the time of day in no other way.
using Now = std::function<std::uint32_t()>;

}  // namespace sandtable::host

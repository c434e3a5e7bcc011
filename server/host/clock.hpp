#pragma once

#include <cstdint>
#include <ctime>

namespace sandtable::host {

inline std::uint32_t seconds_since_1970() {
  return static_cast<std::uint32_t>(std::time(nullptr));
}

}  // namespace sandtable::host

#pragma once

#include <array>
#include <atomic>
#include <cstdint>

#include "wire/envelope.pb.h"

namespace sandtable::host {

// What clients have asked of this process, for the operator's metrics.
struct RequestCounts {
  std::atomic<std::uint64_t> orders;
  std::array<std::atomic<std::uint64_t>, wire::RefusalCode_ARRAYSIZE> refusals;
};

inline RequestCounts request_counts;

}  // namespace sandtable::host

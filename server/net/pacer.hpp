#pragma once

#include <algorithm>
#include <chrono>

#include "common/limits.hpp"

namespace sandtable::net {

// Holds one connection to the limit on requests, by saying how long to wait before reading the next.
class Pacer {
 public:
  using Clock = std::chrono::steady_clock;

  // Counts one request. Zero, unless he has used up his burst.
  Clock::duration wait_at(Clock::time_point now) {
    constexpr Clock::duration each = Clock::duration(std::chrono::seconds(1)) / limits::requests_a_second;

    paid_up_at_ = std::max(paid_up_at_, now) + each;
    return std::max(Clock::duration::zero(), paid_up_at_ - now - each * limits::requests_in_burst);
  }

 private:
  // When his requests so far would have ended, had they come at the steady rate.
  Clock::time_point paid_up_at_;
};

}  // namespace sandtable::net

#pragma once

#include <algorithm>
#include <chrono>

#include "common/limits.hpp"

namespace sandtable::host {

// Keeps one connection from flooding the screens of everyone else. A second's worth may come at once.
class Throttle {
 public:
  using Clock = std::chrono::steady_clock;

  // Counts one more, unless it is one too many.
  bool lets_through(Clock::time_point now = Clock::now()) {
    constexpr Clock::duration burst = std::chrono::seconds(1);
    const Clock::time_point paid_up_at = std::max(paid_up_at_, now) + burst / limits::signals_a_second;
    if (paid_up_at > now + burst) {
      return false;
    }

    paid_up_at_ = paid_up_at;
    return true;
  }

 private:
  Clock::time_point paid_up_at_;
};

}  // namespace sandtable::host

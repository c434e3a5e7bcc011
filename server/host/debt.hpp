#pragma once

#include <algorithm>
#include <chrono>

#include "common/limits.hpp"

namespace sandtable::host {

// Time that is owed for what has been used, and that is paid off as time passes.
class Debt {
 public:
  using Clock = std::chrono::steady_clock;

  static constexpr Clock::duration longest_pause = std::chrono::seconds(limits::longest_pause_seconds);

  // Gives how long to wait until no more than `burst` is owed. What would mean more than the longest pause is forgiven.
  Clock::duration add(Clock::duration price, Clock::duration burst, Clock::time_point now) {
    paid_up_at_ = std::min(std::max(paid_up_at_, now) + price, now + burst + longest_pause);
    return std::max(Clock::duration::zero(), paid_up_at_ - now - burst);
  }

  // Adds nothing if more than `burst` would then be owed.
  bool add_within(Clock::duration price, Clock::duration burst, Clock::time_point now) {
    if (std::max(paid_up_at_, now) + price > now + burst) {
      return false;
    }

    add(price, burst, now);
    return true;
  }

  Clock::time_point paid_up_at() const { return paid_up_at_; }

 private:
  Clock::time_point paid_up_at_;
};

}  // namespace sandtable::host

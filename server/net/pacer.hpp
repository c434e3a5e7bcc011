#pragma once

#include <algorithm>
#include <chrono>

#include "common/limits.hpp"

namespace sandtable::net {

using Clock = std::chrono::steady_clock;

inline constexpr Clock::duration longest_pause = std::chrono::seconds(limits::longest_pause_seconds);

// Time that is owed for what has been used, and that is paid off as time passes.
class Debt {
 public:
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

// Holds one connection to its number of requests and its part of the loop's time.
class Pacer {
 public:
  explicit Pacer(Clock::duration loop_burst = std::chrono::seconds(limits::loop_seconds_in_burst))
      : loop_burst_(loop_burst) {}

  // Counts one request, which took the loop `cost`. Gives how long to wait before reading the next.
  Clock::duration wait_at(Clock::time_point now, Clock::duration cost = {}) {
    constexpr Clock::duration each = Clock::duration(std::chrono::seconds(1)) / limits::requests_a_second;
    constexpr int parts = limits::loop_parts_a_connection;

    return std::max(requests_.add(each, each * limits::requests_in_burst, now),
                    loop_time_.add(cost * parts, loop_burst_ * parts, now));
  }

 private:
  Clock::duration loop_burst_;
  Debt requests_;
  Debt loop_time_;
};

}  // namespace sandtable::net

#pragma once

#include <algorithm>
#include <chrono>

#include "common/limits.hpp"
#include "host/debt.hpp"

namespace sandtable::net {

using Clock = std::chrono::steady_clock;

using host::Debt;

inline constexpr Clock::duration longest_pause = Debt::longest_pause;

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

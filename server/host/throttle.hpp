#pragma once

#include <chrono>

#include "common/limits.hpp"
#include "host/debt.hpp"

namespace sandtable::host {

// Keeps one connection from flooding the screens of everyone else. A second's worth may come at once.
class Throttle {
 public:
  using Clock = std::chrono::steady_clock;

  // Counts one more, unless it is one too many.
  bool lets_through(Clock::time_point now = Clock::now()) {
    constexpr Clock::duration burst = std::chrono::seconds(1);
    return debt_.add_within(burst / limits::signals_a_second, burst, now);
  }

 private:
  Debt debt_;
};

}  // namespace sandtable::host

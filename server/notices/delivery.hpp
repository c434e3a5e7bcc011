#pragma once

#include <atomic>

#include "notices/letters.hpp"

namespace sandtable::notices {

// What came of one attempt.
struct Delivery {
  enum class Verdict {
    delivered,
    // The same notice may get through another time.
    try_later,
    // It never will, though the next may.
    refused,
    // Nothing more should be sent to the address.
    gone,
  };

  Verdict verdict = Verdict::delivered;

  // A sentence for the member and the log. It holds neither the address nor any words of the receiver's.
  std::string trouble;

  // What the receiver asked for, or 0.
  std::uint32_t wait_seconds = 0;
};

// Waits for the receiver, for the setup's `attempt_time` at most, or until `abandon` is set. It sends nothing to an
// address that the setup does not allow, and follows no redirect. Any thread may call it, and it does not throw.
Delivery deliver(const Setup& setup, const Letter& letter, const std::atomic<bool>& abandon);

// How the receiver stands after it, and so when the next attempt may be.
store::Reception reception_after(const store::Reception& before, const Delivery& delivery, std::uint32_t now);

}  // namespace sandtable::notices

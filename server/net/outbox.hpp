#pragma once

#include <list>
#include <utility>

#include "common/limits.hpp"
#include "host/connection.hpp"

namespace sandtable::net {

// The frames that one client has yet to be sent. The first is being written.
class Outbox {
 public:
  // The system holds some of what is unsent, and may pass its own limit by one packet.
  static constexpr std::size_t room = limits::unsent_bytes - limits::system_send_bytes - 64 * 1024;

  // What it takes to keep a frame, beside its bytes.
  static constexpr std::size_t frame_overhead = 128;

  // False if he has fallen too far behind. One frame that could never fit, such as a long draft, is held as well.
  bool add(host::Frame frame) {
    if (is_outsize(*frame)) {
      if (std::exchange(has_outsize_, true)) {
        return false;
      }
    } else if (bytes_ + weight_of(*frame) > room) {
      return false;
    } else {
      bytes_ += weight_of(*frame);
    }

    frames_.push_back(std::move(frame));
    return true;
  }

  void remove_first() {
    if (is_outsize(first())) {
      has_outsize_ = false;
    } else {
      bytes_ -= weight_of(first());
    }
    frames_.pop_front();
  }

  const std::string& first() const { return *frames_.front(); }
  std::size_t size() const { return frames_.size(); }
  bool empty() const { return frames_.empty(); }

 private:
  static std::size_t weight_of(const std::string& frame) { return frame.size() + frame_overhead; }
  static bool is_outsize(const std::string& frame) { return weight_of(frame) > room; }

  // A list holds no memory while it is empty, as it nearly always is.
  std::list<host::Frame> frames_;
  std::size_t bytes_ = 0;
  bool has_outsize_ = false;
};

}  // namespace sandtable::net

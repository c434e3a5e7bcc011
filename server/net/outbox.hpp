#pragma once

#include <list>

#include "common/limits.hpp"
#include "host/connection.hpp"

namespace sandtable::net {

// The frames that one client has yet to be sent. The first is being written.
class Outbox {
 public:
  // False if he has fallen too far behind. A frame of any size fits in an empty outbox.
  bool add(host::Frame frame) {
    if (!frames_.empty() && bytes_ + frame->size() > limits::unsent_bytes) {
      return false;
    }

    bytes_ += frame->size();
    frames_.push_back(std::move(frame));
    return true;
  }

  void remove_first() {
    bytes_ -= frames_.front()->size();
    frames_.pop_front();
  }

  const std::string& first() const { return *frames_.front(); }
  std::size_t size() const { return frames_.size(); }
  bool empty() const { return frames_.empty(); }

 private:
  // A list holds no memory while it is empty, as it nearly always is.
  std::list<host::Frame> frames_;
  std::size_t bytes_ = 0;
};

}  // namespace sandtable::net

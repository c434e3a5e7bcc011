#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>

#include "store/writer.hpp"

namespace sandtable::host {

// The event loop of a command that opens the store when no server has it. It must outlive all that posts to it.
class SmallLoop {
 public:
  store::Post post() {
    return [this](std::function<void()> work) {
      const std::lock_guard lock(mutex_);
      waiting_.push_back(std::move(work));
      posted_.notify_one();
    };
  }

  void run_until(const std::function<bool()>& condition) {
    while (!condition()) {
      std::unique_lock lock(mutex_);
      posted_.wait(lock, [this] { return !waiting_.empty(); });
      const std::function<void()> work = std::move(waiting_.front());
      waiting_.pop_front();
      lock.unlock();
      work();
    }
  }

 private:
  std::mutex mutex_;
  std::condition_variable posted_;
  std::deque<std::function<void()>> waiting_;
};

}  // namespace sandtable::host

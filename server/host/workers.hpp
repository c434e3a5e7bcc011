#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>
#include <vector>

#include "store/writer.hpp"

namespace sandtable::host {

// Threads for work that would hold up the event loop. Jobs start in the order in which they were given.
class Workers {
 public:
  Workers(store::Post post, std::size_t most_threads) : post_(std::move(post)), most_threads_(most_threads) {}

  // Waits for the jobs that have started, and drops the rest.
  ~Workers();

  // `work` must own what it reads, and must not throw. `then` follows it on the loop, where both are let go.
  void run(std::function<void()> work, std::function<void()> then);

  // How many jobs have yet to start.
  std::size_t waiting();

 private:
  struct Task {
    std::function<void()> work;
    std::function<void()> then;
  };

  void take_tasks();

  store::Post post_;
  std::size_t most_threads_;

  std::mutex mutex_;
  std::condition_variable wake_;
  std::deque<Task> waiting_;
  bool stopping_ = false;

  std::vector<std::thread> threads_;
};

}  // namespace sandtable::host

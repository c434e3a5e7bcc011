#include "host/workers.hpp"

#include <memory>
#include <utility>

namespace sandtable::host {

Workers::~Workers() {
  {
    const std::lock_guard lock(mutex_);
    stopping_ = true;
  }
  wake_.notify_all();

  for (std::thread& thread : threads_) {
    thread.join();
  }
}

void Workers::run(std::function<void()> work, std::function<void()> then) {
  if (threads_.size() < most_threads_) {
    threads_.emplace_back([this] { take_tasks(); });
  }

  {
    const std::lock_guard lock(mutex_);
    waiting_.push_back({std::move(work), std::move(then)});
  }
  wake_.notify_one();
}

std::size_t Workers::waiting() {
  const std::lock_guard lock(mutex_);
  return waiting_.size();
}

void Workers::take_tasks() {
  while (true) {
    std::unique_lock lock(mutex_);
    wake_.wait(lock, [this] { return stopping_ || !waiting_.empty(); });
    if (stopping_) {
      return;
    }

    // Swapped, because a function that is moved from may keep a copy of what it holds.
    const auto task = std::make_shared<Task>();
    std::swap(*task, waiting_.front());
    waiting_.pop_front();
    lock.unlock();

    task->work();
    post_([task] { std::exchange(*task, {}).then(); });
  }
}

}  // namespace sandtable::host

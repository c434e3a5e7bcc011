#include "host/errands.hpp"

#include "common/limits.hpp"
#include "host/call.hpp"

namespace sandtable::host {

void Errands::add(Errand errand) {
  const std::lock_guard lock(mutex_);
  require_or(wire::REFUSAL_CODE_TRY_LATER, waiting_.size() < limits::errands_waiting,
             "The server is busy reading other people's games. Try again in a moment.");

  if (!thread_.joinable()) {
    thread_ = std::jthread([this](const std::stop_token& stop) { run_until(stop); });
  }
  waiting_.push_back(std::move(errand));
  added_.notify_one();
}

void Errands::run_until(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);

  while (added_.wait(lock, stop, [this] { return !waiting_.empty(); }) && !stop.stop_requested()) {
    // It is handed on whole, so that nothing which belongs to the loop is destroyed on this thread.
    auto errand = std::make_shared<Errand>(std::move(waiting_.front()));
    waiting_.pop_front();
    lock.unlock();

    errand->work();
    post_([finished = std::move(errand)] { finished->done(); });
    lock.lock();
  }
}

store::Reader& Errands::reader() {
  return reader_ ? *reader_ : reader_.emplace(folder_);
}

}  // namespace sandtable::host

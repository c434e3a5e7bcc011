#include "lab/run.hpp"

#include <pthread.h>
#include <sys/resource.h>
#include <unistd.h>

#include <ctime>

namespace sandtable::lab {
namespace {

// On Linux each thread has a priority of its own.
void take_lowest_priority() {
  constexpr int nicest = 19;
  ::setpriority(PRIO_PROCESS, ::gettid(), nicest);
}

double cpu_seconds_of(std::jthread& thread) {
  clockid_t clock{};
  timespec used{};
  if (::pthread_getcpuclockid(thread.native_handle(), &clock) != 0 || ::clock_gettime(clock, &used) != 0) {
    return 0;
  }
  return static_cast<double>(used.tv_sec) + static_cast<double>(used.tv_nsec) / 1e9;
}

}  // namespace

Run::Run(const Study& study, int threads, Priority priority)
    : wanted_(study.games * std::ssize(study.variants)), tallies_(study.variants.size()) {
  for (const Variant& variant : study.variants) {
    benches_.emplace_back(study, variant);
  }

  while (std::ssize(workers_) < std::min<Count>(threads, wanted_)) {
    workers_.emplace_back([this, priority](const std::stop_token& stop) {
      if (priority == Priority::lowest) {
        take_lowest_priority();
      }
      work(stop);
    });
  }
}

// The variants take turns, so that a run that is stopped has as much to say of each.
void Run::work(const std::stop_token& stop) {
  const ShouldStop should_stop = [&stop] { return stop.stop_requested(); };

  for (Count next = taken_++; next < wanted_ && !should_stop(); next = taken_++) {
    const Count variant = next % std::ssize(benches_);
    const int game = static_cast<int>(next / std::ssize(benches_));
    if (const std::optional<Tally> tally = benches_[variant].play(game, should_stop)) {
      record(variant, *tally);
    }
  }
}

void Run::record(Count variant, const Tally& tally) {
  const std::lock_guard lock(mutex_);
  tallies_[variant].add(tally);
  if (++played_ == wanted_) {
    all_played_.notify_all();
  }
}

Count Run::games_played() const {
  const std::lock_guard lock(mutex_);
  return played_;
}

bool Run::wait_for(std::chrono::milliseconds time) const {
  std::unique_lock lock(mutex_);
  return all_played_.wait_for(lock, time, [this] { return played_ == wanted_; });
}

Tally Run::tally_so_far(std::size_t variant) const {
  const std::lock_guard lock(mutex_);
  return tallies_.at(variant);
}

double Run::cpu_seconds() {
  double seconds = 0;
  for (std::jthread& worker : workers_) {
    seconds += cpu_seconds_of(worker);
  }
  return seconds;
}

Findings Run::finish() {
  for (std::jthread& worker : workers_) {
    worker.request_stop();
  }
  workers_.clear();

  const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - began_;
  return {.tallies = std::move(tallies_), .stopped = played_ < wanted_, .seconds = taken.count()};
}

}  // namespace sandtable::lab

#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <vector>

#include "lab/bench.hpp"

namespace sandtable::lab {

// A study's results. They do not depend on the number of threads, unless it was stopped.
struct Findings {
  // By variant.
  std::vector<Tally> tallies;
  bool stopped = false;
  double seconds = 0;
};

enum class Priority { usual, lowest };

// A study being played on threads of its own. The study must outlive it.
class Run {
 public:
  // Refuses what a Bench does.
  Run(const Study& study, int threads, Priority priority = Priority::usual);

  // Over all the variants.
  Count games_wanted() const { return wanted_; }
  Count games_played() const;

  // Says, by that time at the latest, whether every game has been played.
  bool wait_for(std::chrono::milliseconds time) const;

  Tally tally_so_far(std::size_t variant) const;

  // Used by the threads that are still playing.
  double cpu_seconds();

  // Abandons the games that have not ended. Nothing may be called after it.
  Findings finish();

 private:
  void work(const std::stop_token& stop);
  void record(Count variant, const Tally& tally);

  const std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
  const Count wanted_;
  std::vector<Bench> benches_;
  std::atomic<Count> taken_ = 0;

  mutable std::mutex mutex_;
  mutable std::condition_variable all_played_;
  std::vector<Tally> tallies_;
  Count played_ = 0;

  // Last, so that they end before what they use.
  std::vector<std::jthread> workers_;
};

}  // namespace sandtable::lab

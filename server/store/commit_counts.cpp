#include "store/commit_counts.hpp"

#include <algorithm>
#include <mutex>

namespace sandtable::store {
namespace {

std::mutex commits_mutex;
CommitCounts commits_so_far;

}  // namespace

CommitCounts commit_counts() {
  const std::lock_guard lock(commits_mutex);
  return commits_so_far;
}

void count_commit(std::chrono::duration<double> taken) {
  const auto* bound = std::ranges::lower_bound(commit_second_bounds, taken.count());

  const std::lock_guard lock(commits_mutex);
  ++commits_so_far.by_time.at(bound - commit_second_bounds.begin());
  commits_so_far.seconds += taken.count();
  commits_so_far.failing = false;
}

void count_failed_commit() {
  const std::lock_guard lock(commits_mutex);
  ++commits_so_far.failures;
  commits_so_far.failing = true;
}

}  // namespace sandtable::store

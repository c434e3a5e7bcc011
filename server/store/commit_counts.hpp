#pragma once

#include <array>
#include <chrono>
#include <cstdint>

// How this process's commits have gone. Any thread may read it.
namespace sandtable::store {

inline constexpr std::array commit_second_bounds{0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.25, 1.0, 5.0};

struct CommitCounts {
  // How many took longer than the bound before, and no longer than this one. The last are those past every bound.
  std::array<std::uint64_t, commit_second_bounds.size() + 1> by_time{};
  double seconds = 0;
  std::uint64_t failures = 0;

  // The database has failed since it last took a commit.
  bool failing = false;
};

CommitCounts commit_counts();

void count_commit(std::chrono::duration<double> taken);
void count_failed_commit();

}  // namespace sandtable::store

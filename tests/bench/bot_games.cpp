// How fast two scripted bots play khril, and whether memory stays flat in the number of games.

#include <fmt/format.h>

#include <sys/resource.h>

#include <ctime>

#include "lab/run.hpp"
#include "scenarios/library.hpp"

namespace {

using namespace sandtable;

constexpr int threads = 2;
constexpr int few_games = 200;
constexpr int many_games = 1000;

constexpr double most_seconds = 10;
constexpr double most_growth_megabytes = 2;

struct Cost {
  double wall_seconds = 0;
  double cpu_seconds = 0;

  // Of the process so far.
  double peak_megabytes = 0;
};

double peak_megabytes() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return static_cast<double>(usage.ru_maxrss) / 1024;
}

Cost measure(int games) {
  lab::Study study = lab::plan_study(scenarios::find_shipped("khril"), {});
  study.games = games;

  const std::clock_t began = std::clock();
  lab::Run run(study, threads);
  while (!run.wait_for(std::chrono::seconds(1))) {
  }
  const lab::Findings findings = run.finish();
  if (findings.tallies.front().games != games) {
    throw std::runtime_error("a game had no result");
  }

  const Cost cost{findings.seconds, static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC, peak_megabytes()};
  fmt::print("{:>6} {:>8.2f} {:>8.2f} {:>14.2f} {:>9.1f}\n", games, cost.wall_seconds, cost.cpu_seconds,
             1000 * cost.cpu_seconds / games, cost.peak_megabytes);
  return cost;
}

bool report_target(bool is_met, const std::string& target) {
  fmt::print("{} {}\n", is_met ? "Met:   " : "MISSED:", target);
  return is_met;
}

}  // namespace

int main() try {
  fmt::print("khril between scripted bots, on {} threads\n", threads);
  fmt::print(" games   wall s    CPU s  CPU ms a game   peak MB\n");
  const Cost few = measure(few_games);
  const Cost many = measure(many_games);

  const bool is_quick =
      report_target(many.wall_seconds <= most_seconds, fmt::format("{} games in {} s", many_games, most_seconds));
  const bool is_flat = report_target(many.peak_megabytes - few.peak_megabytes <= most_growth_megabytes,
                                     fmt::format("memory grows by {} MB at most", most_growth_megabytes));
  return is_quick && is_flat ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}

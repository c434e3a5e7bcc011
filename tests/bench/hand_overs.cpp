// How often each shipped scenario passes from one player to the other, with and without standing orders.

#include "bots/hand_overs.hpp"

#include <fmt/format.h>

namespace {

using namespace sandtable;

constexpr int games = 20;

// Each has all its battles to fight.
constexpr int campaigns = 2;

// Two cards or phases make a turn, and setting up may cost one hand-over more.
bool has_one_for_each_card(const testing::HandOvers& sums) {
  return sums.hand_overs <= 2 * sums.turns + games;
}

}  // namespace

int main() try {
  fmt::print("Hand-overs in a game (and in a turn), by the standing orders in force\n");
  fmt::print("{:<14}{:>16}{:>16}{:>16}\n", "", "none", "usual", "all");
  bool is_met = true;

  for (const state::Scenario& scenario : scenarios::shipped()) {
    const std::string name = scenarios::describe(scenario).name();
    const int played = scenario.system() == "campaign" ? campaigns : games;
    const testing::HandOverCounter counter(name);

    fmt::print("{:<14}", name);
    for (const auto policy_for : {testing::always_ask, testing::usual_policy, testing::never_ask}) {
      const testing::HandOvers sums = counter.count(played, policy_for);
      const double hand_overs = sums.hand_overs;
      fmt::print("{:>16}", fmt::format("{:.0f} ({:.1f})", hand_overs / played, hand_overs / sums.turns));

      const bool has_target = policy_for == testing::usual_policy && (name == "invasion" || name == "khril");
      is_met = is_met && (!has_target || has_one_for_each_card(sums));
    }
    fmt::print("\n");
  }

  fmt::print("{} one hand-over for each card of invasion and each phase of khril\n", is_met ? "Met:   " : "MISSED:");
  return is_met ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}

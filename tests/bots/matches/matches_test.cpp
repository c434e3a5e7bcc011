// The long matches behind the figures in docs/bots.md. Only "./run soak" plays them.

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "lab/figures.hpp"
#include "lab/studies.hpp"

namespace sandtable::lab {
namespace {

// No bot or map was tuned on it.
constexpr std::uint64_t match_seed = 2002;

Tally match(const std::string& scenario, int games, const std::array<std::string, 2>& bots,
            const RulesAsked& asked = {}) {
  Study study = study_of(scenario, games, asked);
  study.seed = match_seed;
  study.bots = bots;
  study.both_sides = bots[0] != bots[1];

  Tally tally = play_all(study, static_cast<int>(std::max(1U, std::thread::hardware_concurrency()))).tallies.front();
  EXPECT_EQ(tally.games, games) << "a game of " << scenario << " had no result";
  return tally;
}

Tally between_equals(const std::string& scenario, const RulesAsked& asked = {}) {
  return match(scenario, 1000, {"scripted", "scripted"}, asked);
}

// Prints it too.
double share(const std::string& label, Count count, Count games) {
  const wire::Share shown = share_of(count, games);
  fmt::print("{}: {} of {} ({:.1f}% to {:.1f}%)\n", label, count, games, 100 * shown.least(), 100 * shown.most());
  return ratio(count, games);
}

double share_won_by_first_bot(const std::string& scenario, int games, const std::array<std::string, 2>& bots) {
  return share(fmt::format("{}, {} beats {}", scenario, bots[0], bots[1]), match(scenario, games, bots).wins_of_bot[0],
               games);
}

double share_won_by_side(const std::string& scenario, const Tally& tally, int side) {
  const std::string& name = scenarios::find_shipped(scenario).sides(side).name();
  return share(fmt::format("{}, {} wins", scenario, name), tally.sides.at(side).wins, tally.games);
}

TEST(Matches, ScriptedBeatsRandom) {
  for (const std::string scenario : {"khril", "the-hill", "patrol", "crossroads", "tank-country", "invasion"}) {
    EXPECT_GE(share_won_by_first_bot(scenario, 200, {"scripted", "random"}), 0.9) << scenario;
  }
}

TEST(Matches, SearchBeatsScriptedInKhril) {
  EXPECT_GE(share_won_by_first_bot("khril", 100, {"search:150", "scripted"}), 0.6);
}

TEST(Matches, SearchBeatsScriptedInTheInvasion) {
  EXPECT_GE(share_won_by_first_bot("invasion", 200, {"search:24", "scripted"}), 0.6);
}

TEST(Matches, TheInvasionAveragesTwoMeleesOrMore) {
  const Tally tally = between_equals("invasion");
  EXPECT_GE(ratio(tally.melees, tally.games), 2);
}

TEST(Matches, EitherSideCanWinTheEvenScenarios) {
  for (const std::string scenario : {"khril", "crossroads", "tank-country", "invasion"}) {
    const Tally tally = between_equals(scenario);
    for (const int side : {0, 1}) {
      EXPECT_NEAR(share_won_by_side(scenario, tally, side), 0.5, 0.15) << scenario;
    }
  }
}

TEST(Matches, TheLargerForceWinsTheUnequalScenarios) {
  for (const std::string scenario : {"the-hill", "patrol"}) {
    EXPECT_GT(share_won_by_side(scenario, between_equals(scenario), 0), 0.65) << scenario;
  }
}

TEST(Matches, AsPlayedIsBloodierThanRevised) {
  const auto share_lost = [](const std::string& preset) {
    const auto [blue, red] = between_equals("khril", {.presets = {preset}}).sides;
    const double lost = ratio(blue.strength_lost + red.strength_lost, blue.strength_at_start + red.strength_at_start);
    fmt::print("khril, {}: {:.1f}% of all CE is lost\n", preset, 100 * lost);
    return lost;
  };
  EXPECT_GT(share_lost("as-played"), share_lost("revised"));
}

}  // namespace
}  // namespace sandtable::lab

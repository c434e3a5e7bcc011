// The figures that the lab and the luck report read must be true to the play.

#include <gmock/gmock.h>

#include <cmath>

#include "rules/conformance/random_game.hpp"
#include "scenarios/library.hpp"

namespace sandtable::tests {
namespace {

struct BlowTotals {
  double hits = 0;
  double expected_hits = 0;
  double variance_of_hits = 0;
  double loss = 0;
  double expected_loss = 0;

  void add(const state::Blow& blow) {
    hits += blow.hit() ? 1 : 0;
    expected_hits += blow.chance();
    variance_of_hits += blow.chance() * (1 - blow.chance());
    loss += blow.loss();
    expected_loss += blow.expected_loss();
  }
};

// Plays a game, and checks that the blows account for every kill and, where the units are the same, for all the loss.
void add_blows_of_game(BlowTotals& totals, RandomGame game) {
  std::array<int, 2> lost{};
  std::string unit;

  while (!game.is_over()) {
    game.play(game.choose_order().value());

    int kills = 0;
    for (const state::Blow& blow : game.step().blows) {
      totals.add(blow);
      lost.at(blow.target_side()) += blow.loss();
      kills += blow.killed() ? 1 : 0;
      unit = blow.unit();
    }

    const auto is_kill = [](const state::Told& told) {
      const std::string& text = told.event().text();
      return told.event().role() == "kill" && text.find("sea") == std::string::npos &&
             text.find("nowhere") == std::string::npos;
    };
    EXPECT_EQ(kills, std::ranges::count_if(game.step().told, is_kill));
  }

  const wire::Result result = game.view(rules::Audience::all_seeing).result();
  if (unit == "CE" || unit == "LP") {
    EXPECT_THAT(lost, testing::ElementsAre(result.sides(0).strength_lost(), result.sides(1).strength_lost()));
  }
}

void expect_true_odds(const std::string& name, const char* method = nullptr) {
  constexpr int hits_wanted = 200;
  const state::Scenario& scenario = scenarios_to_play().at(name);
  rules::HouseValues values = scenarios::house_values(scenario);
  if (method != nullptr) {
    values.set("fire.method", method);
  }

  BlowTotals totals;
  for (std::uint32_t seed = 1; totals.expected_hits < hits_wanted; ++seed) {
    ASSERT_LT(seed, 200) << "too few blows are counted";
    add_blows_of_game(totals, RandomGame(scenario, values, seed));
  }

  EXPECT_NEAR(totals.hits, totals.expected_hits, 4 * std::sqrt(totals.variance_of_hits));
  EXPECT_NEAR(totals.loss / totals.expected_loss, 1, 0.2);
}

TEST(Blows, MatchTheirOddsInFireTeams) {
  expect_true_odds("cramped-fire-teams");
}

TEST(Blows, MatchTheirOddsInBurstFire) {
  expect_true_odds("cramped-burst-fire");
}

TEST(Blows, MatchTheirOddsInSnapShot) {
  expect_true_odds("cramped-snap-shot");
}

TEST(Blows, MatchTheirOddsInEachMethodOfArmour) {
  for (const char* method : {"impact", "incremental", "reaction"}) {
    SCOPED_TRACE(method);
    expect_true_odds("cramped-armour", method);
  }
}

TEST(Blows, MatchTheirOddsOnTheIsland) {
  expect_true_odds("cramped-island");
}

}  // namespace
}  // namespace sandtable::tests

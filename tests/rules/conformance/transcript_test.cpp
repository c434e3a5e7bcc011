// One seeded game of each rule system is kept as text, so that any change to how it plays shows in a diff.
// After a change that is meant, run this test with SANDTABLE_REWRITE=1 and read what changed.

#include <gmock/gmock.h>

#include <cstdlib>
#include <fstream>
#include <sstream>

#include "rules/conformance/random_game.hpp"
#include "rules/support/test_game.hpp"
#include "rules/systems.hpp"
#include "scenarios/library.hpp"
#include "scenarios/read_scenario.hpp"

namespace sandtable::tests {
namespace {

const state::Scenario& first_scenario_of(const rules::System& system) {
  for (const state::Scenario& scenario : scenarios::shipped()) {
    if (scenario.system() == system.name) {
      return scenario;
    }
  }
  throw std::logic_error("a rule system has no shipped scenario");
}

std::string transcript_of(const state::Scenario& scenario) {
  RandomGame game(scenario, scenarios::house_values(scenario), 1);
  std::string text = scenario.title() + ", between random players\n";

  while (true) {
    for (const state::Told& told : game.step().told) {
      if (rules::is_told_to(told, rules::Audience::all_seeing)) {
        const std::string& role = told.event().role();
        text += fmt::format("{}{}\n", role == "turn" ? "\n" : role == "card" ? "  " : "    ", event_line(told.event()));
      }
    }
    if (game.is_over()) {
      return text;
    }
    game.play(game.choose_order().value());
  }
}

void expect_stored_game(std::string_view name, const state::Scenario& scenario) {
  const std::string path = fmt::format("{}/rules/conformance/transcripts/{}.txt", SANDTABLE_TESTS_DIR, name);
  const std::string played = transcript_of(scenario);

  // NOLINTNEXTLINE(concurrency-mt-unsafe): there is one thread.
  if (std::getenv("SANDTABLE_REWRITE") != nullptr) {
    std::ofstream(path) << played;
  }

  std::stringstream stored;
  stored << std::ifstream(path).rdbuf();
  EXPECT_EQ(stored.str(), played) << name;
}

TEST(Transcript, EachSystemPlaysItsStoredGame) {
  for (const rules::System* system : rules::all_systems()) {
    expect_stored_game(system->name, first_scenario_of(*system));
  }
}

// On the shipped table, random battalions never come within range.
TEST(Transcript, ArmourPlaysItsStoredGameAtCloseQuarters) {
  std::stringstream text;
  text << std::ifstream(SANDTABLE_TESTS_DIR "/rules/conformance/scenarios/cramped-armour.toml").rdbuf();
  expect_stored_game("cramped-armour", scenarios::read_scenario("cramped-armour", text.str()));
}

// Nor do random forces often meet on the shipped map.
TEST(Transcript, TheCampaignPlaysItsStoredGameAtCloseQuarters) {
  expect_stored_game("cramped-campaign", scenarios_to_play().at("cramped-campaign"));
}

}  // namespace
}  // namespace sandtable::tests

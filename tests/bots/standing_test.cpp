#include <gmock/gmock.h>

#include "hand_overs.hpp"

namespace sandtable::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::Key;

// For every decision that has it. The rest are asked.
PolicyFor everywhere(std::string_view name) {
  return [name](const standing::Decision& decision) -> const standing::Policy& {
    return decision.policy(name) != nullptr ? *decision.policy(name) : always_ask(decision);
  };
}

wire::Setting house_rule_of(const char* name, const char* value) {
  wire::Setting rule;
  rule.set_name(name);
  rule.set_value(value);
  return rule;
}

TEST(HandOverCounts, InvasionTakesOneForEachCard) {
  const HandOverCounter counter("invasion");
  const HandOvers without = counter.count(2, always_ask);
  const HandOvers with = counter.count(2, usual_policy);

  EXPECT_GT(without.hand_overs, 3 * without.turns);
  EXPECT_LE(with.hand_overs, 2 * with.turns);
}

TEST(HandOverCounts, KhrilTakesOneForEachPhaseAtMost) {
  const HandOvers with = HandOverCounter("khril").count(1, usual_policy);
  EXPECT_LE(with.hand_overs, 2 * with.turns + 1);
  EXPECT_THAT(with.answered, ElementsAre(Key("reaction")));
}

TEST(StandingPolicies, EverySystemHasDecisionsThatCanBeLeftToThePlayer) {
  for (const state::Scenario& scenario : scenarios::shipped()) {
    EXPECT_FALSE(standing::decisions_of(scenario.system()).empty()) << scenario.system();

    for (const standing::Decision& decision : standing::decisions_of(scenario.system())) {
      EXPECT_EQ(always_ask(decision).name, "ask");
      EXPECT_FALSE(always_ask(decision).acts());
      EXPECT_NE(decision.policy(decision.usual), nullptr) << decision.name;
    }
  }
}

TEST(StandingPolicies, ToHoldIsOnlyToEndTheGo) {
  for (const char* scenario : {"khril", "patrol", "crossroads", "tank-country", "invasion"}) {
    const HandOvers sums = HandOverCounter(scenario, {house_rule_of("game.turns", "4")}).count(1, everywhere("hold"));
    EXPECT_FALSE(sums.answered.empty()) << scenario;
    for (const auto& [decision, verbs] : sums.answered) {
      EXPECT_THAT(verbs, ElementsAre(Key("done"))) << scenario;
    }
  }
}

TEST(StandingPolicies, TheBestShotOfAReactionFiresAndNeverMoves) {
  const HandOverCounter counter("khril", {house_rule_of("hidden-movement", "true")});
  EXPECT_THAT(counter.count(1, everywhere("best-shot")).answered["reaction"], ElementsAre(Key("done"), Key("fire")));
}

TEST(StandingPolicies, TheBestShotWastesNoneOfArmoursFireByAnyMethod) {
  for (const char* method : {"incremental", "impact", "reaction"}) {
    for (const char* swath : {"false", "true"}) {
      const HandOverCounter counter(
          "tank-country",
          {house_rule_of("game.turns", "2"), house_rule_of("fire.method", method), house_rule_of("fire.swath", swath)});
      EXPECT_THAT(counter.count(1, everywhere("best-shot")).answered["fire"], ElementsAre(Key("fire"))) << method;
    }
  }
}

TEST(StandingPolicies, TheBestShotFiresOnTheIsland) {
  EXPECT_GT(HandOverCounter("invasion").count(1, everywhere("best-shot")).answered["fire"]["fire"], 0);
}

// The order that has the server play a hand is announced to the enemy.
TEST(StandingPolicies, MeleeCardsArePlayedOneByOne) {
  for (const char* policy : {"strike-high", "bot"}) {
    EXPECT_THAT(HandOverCounter("invasion").count(2, everywhere(policy)).answered["melee"],
                ElementsAre(Key("answer"), Key("strike")));
  }
}

TEST(StandingPolicies, AQuietCardIsPlayedToItsEnd) {
  for (const char* scenario : {"patrol", "crossroads"}) {
    HandOvers sums = HandOverCounter(scenario, {house_rule_of("game.turns", "2")}).count(1, everywhere("bot"));
    EXPECT_GT(sums.answered["quiet-card"]["move"], 0) << scenario;
    EXPECT_GT(sums.answered["quiet-card"]["done"], 0) << scenario;
  }
}

TEST(StandingPolicies, AnEmptyWeaponIsReloaded) {
  EXPECT_GT(HandOverCounter("crossroads").count(2, everywhere("reload")).answered["empty-weapon"]["reload"], 0);
}

TEST(StandingPolicies, ACampaignsBattlesAreAcceptedAndItsRetreatsMade) {
  HandOvers sums = HandOverCounter("long-front", {house_rule_of("game.turns", "3")}).count(1, never_ask);
  EXPECT_THAT(sums.answered["battle"], ElementsAre(Key("fight")));
  EXPECT_THAT(sums.answered["retreat"], ElementsAre(Key("retreat")));
}

}  // namespace
}  // namespace sandtable::testing

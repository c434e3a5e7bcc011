#include "bots/bots.hpp"

#include <gmock/gmock.h>

#include "common/refusals.hpp"
#include "rules/systems.hpp"
#include "scenarios/library.hpp"

namespace sandtable::tests {
namespace {

std::string refusal_of_bot(std::string_view name) {
  const state::Scenario& scenario = scenarios::find_shipped("patrol");
  const rules::System& system = rules::find_system(scenario.system());
  const auto rules = system.prepare(scenario, scenarios::house_values(scenario));
  return refusal_of([&] { bots::make_bot(name, system, *rules); });
}

TEST(BotNames, EveryListedBotCanBeMade) {
  for (const wire::BotInfo& bot : bots::all_bots()) {
    EXPECT_EQ(refusal_of_bot(bot.name()), "not refused");
  }
}

TEST(BotNames, AMisspeltNameGetsASuggestion) {
  EXPECT_THAT(refusal_of_bot("scriptd"),
              testing::AllOf(testing::StartsWith("There is no bot"), testing::HasSubstr("scripted")));
}

TEST(BotNames, OnlySearchTakesABudget) {
  EXPECT_EQ(refusal_of_bot("search:20"), "not refused");
  EXPECT_THAT(refusal_of_bot("scripted:20"), testing::HasSubstr("Only the bot search"));
  for (const char* name : {"search:", "search:0", "search:-5", "search:many", "search:100001"}) {
    EXPECT_THAT(refusal_of_bot(name), testing::HasSubstr("a whole number from 1 to")) << name;
  }
}

}  // namespace
}  // namespace sandtable::tests

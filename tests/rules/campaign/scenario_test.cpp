#include <set>

#include "common/refusals.hpp"
#include "rules/campaign/campaign_game.hpp"
#include "scenarios/library.hpp"
#include "scenarios/read_scenario.hpp"

namespace sandtable::tests {
namespace {

std::string refusal_with(const std::string& old_text, const std::string& new_text) {
  std::string text = cramped_campaign_text();
  text.replace(text.find(old_text), old_text.size(), new_text);
  return refusal_of([&] { TestGame(scenarios::read_scenario("spoilt", text)); });
}

TEST(CampaignFile, IsRefusedWithTheCause) {
  using testing::HasSubstr;
  EXPECT_THAT(refusal_with("table = \"khril\"", "table = \"khrill\""), HasSubstr("Did you mean khril?"));
  EXPECT_THAT(refusal_with("base = \"East\"", "base = \"West\""), HasSubstr("different bases"));
  EXPECT_THAT(refusal_with("\"Uhlans\"", "\"guards\""), HasSubstr("Two forces are named"));
  EXPECT_THAT(refusal_with("light-tanks", "camels"), HasSubstr("needs a type of battalion"));
  EXPECT_THAT(refusal_with("region = \"North-west\"", "region = \"West\""), HasSubstr("which is full"));
  EXPECT_THAT(refusal_with("region = \"North-east\"", "region = \"West\""), HasSubstr("which is the enemy's"));
}

TEST(LongFront, UsesAllFiveSystemsOnEightTablesOrMore) {
  const state::Scenario& front = scenarios::find_shipped("long-front");
  std::set<std::string> systems;
  for (const state::Scenario& table : front.tables()) {
    systems.insert(table.system());
  }

  EXPECT_EQ(front.table().areas_size(), 12);
  EXPECT_EQ(systems.size(), 5);
  EXPECT_GE(front.tables_size(), 8);
}

// The two forces of each side meet in South, which is given the table.
rules::BattleCall largest_battle_on(const state::Scenario& table, int roll_for_attacker) {
  state::Scenario scenario = scenarios::read_scenario("cramped-campaign", cramped_campaign_text());
  *scenario.mutable_tables(static_cast<int>(scenario.table_of_region(3))) = table;

  TestGame game(scenario, {{"size.men", "12"}, {"size.snap-shot", "9"}, {"size.battalions", "5"}});
  for (const char* force : {"Guards", "Lancers", "Hussars", "Uhlans"}) {
    game.order("march", force, {"South"});
  }
  game.will_roll({roll_for_attacker}).order("seal", "Blue").order("seal", "Red");
  return game.order("fight", "Guards").order("fight", "Hussars").battles().at(0);
}

TEST(EveryTable, HasRoomForTheLargestBattleWhoeverAttacks) {
  for (std::size_t index = 0; index < scenarios::table_names().size(); ++index) {
    for (const int roll : {1, 100}) {
      const state::Scenario table = scenarios::shipped_table(index);
      SCOPED_TRACE(table.name());

      const rules::BattleCall call = largest_battle_on(table, roll);
      const TestGame battle(call.scenario);
      EXPECT_NO_THROW(battle.rules().check(battle.last_step().state));
      EXPECT_EQ(battle.view().pieces_size(), call.forces.size());
    }
  }
}

}  // namespace
}  // namespace sandtable::tests

#include "rules/campaign/campaign_game.hpp"
#include "rules/systems.hpp"
#include "scenarios/library.hpp"

namespace sandtable::tests {
namespace {

// Those of the battle that Hussars bring to the region from South.
rules::HouseValues values_of_battle_in(const std::string& region, const Rules& house_rules) {
  CampaignGame game(house_rules);
  const std::string defenders = region == "North-west" ? "Rangers" : "Guards";
  game.put(defenders, region).put("Hussars", "South").turn({{"Hussars", region}}).fight(defenders, "Hussars");

  const rules::BattleCall call = game.battles().at(0);
  return scenarios::house_values(call.scenario, call.preset, call.settings);
}

TEST(BattleRules, OfferEveryPresetOfEverySystem) {
  const auto& offered = rules::find_system("campaign").house_rules;

  for (const rules::System* system : rules::all_systems()) {
    if (system->name == "campaign") {
      continue;
    }

    std::vector<std::string> presets;
    std::ranges::transform(system->presets, std::back_inserter(presets), &rules::Preset::name);
    const auto rule = std::ranges::find(offered, "battles." + std::string(system->name), &rules::HouseRule::name);
    EXPECT_EQ(rule == offered.end() ? std::vector{presets.front()} : rule->choices, presets) << system->name;
  }
}

TEST(BattleRules, AreTheBooksUnlessTheCampaignChoosesAPreset) {
  EXPECT_EQ(values_of_battle_in("West", {}).get("rifle.chance"), 80);
  EXPECT_EQ(values_of_battle_in("West", {{"battles.fire-teams", "revised"}}).get("rifle.chance"), 60);
  EXPECT_EQ(values_of_battle_in("West", {{"battles.snap-shot", "pillow-fight"}}).get("rifle.chance"), 80);
}

TEST(BattleRules, HideMovementOnFreeTablesAndLeaveTheIslandAlone) {
  const Rules hidden{{"battles.hidden-movement", "true"}, {"battles.island", "three-zones"}};

  EXPECT_EQ(values_of_battle_in("North-west", {}).get("hidden-movement"), 0);
  EXPECT_EQ(values_of_battle_in("North-west", hidden).get("hidden-movement"), 1);
  EXPECT_EQ(values_of_battle_in("North", hidden).get("fire.method"), 1);
}

}  // namespace
}  // namespace sandtable::tests

#include "rules/campaign/campaign_game.hpp"

#include <fstream>
#include <sstream>

#include "scenarios/read_scenario.hpp"

namespace sandtable::tests {
namespace {

state::Scenario cramped_campaign(bool umpired = false) {
  static const state::Scenario read = scenarios::read_scenario("cramped-campaign", cramped_campaign_text());
  state::Scenario scenario = read;
  scenario.set_umpired(umpired);
  return scenario;
}

}  // namespace

std::string cramped_campaign_text() {
  std::stringstream text;
  text << std::ifstream(SANDTABLE_TESTS_DIR "/rules/conformance/scenarios/cramped-campaign.toml").rdbuf();
  return text.str();
}

CampaignGame::CampaignGame(const Rules& house_rules, bool umpired) : TestGame(cramped_campaign(umpired), house_rules) {
  then_always_roll(1);
}

CampaignGame& CampaignGame::put(const std::string& name, const std::string& region) {
  const state::Scenario scenario = cramped_campaign();
  const std::uint32_t id = std::ranges::find(scenario.table().areas(), region, &wire::Area::name)->id();
  force(name).set_region(id);

  auto& headquarters = *state<state::Campaign>().mutable_headquarters();
  for (state::Campaign::Headquarters& each : headquarters) {
    auto& owned = *each.mutable_regions();
    owned.erase(std::remove(owned.begin(), owned.end(), id), owned.end());
  }
  headquarters.at(static_cast<int>(force(name).side())).add_regions(id);
  return *this;
}

CampaignGame& CampaignGame::weaken(const std::string& name, int to) {
  force(name).mutable_books()->set_strength(to);
  return *this;
}

CampaignGame& CampaignGame::turn(const std::vector<std::pair<std::string, std::string>>& marches) {
  for (const auto& [name, region] : marches) {
    order("march", name, {region});
  }
  order("seal", "Blue").order("seal", "Red");
  return *this;
}

CampaignGame& CampaignGame::fight(const std::string& blues, const std::string& reds) {
  order("fight", blues).order("fight", reds);
  return *this;
}

CampaignGame& CampaignGame::ends(std::optional<rules::Side> winner, int first_lost, int second_lost,
                                 const std::vector<rules::Fate>& fates) {
  report({battles().at(0).number, winner, {first_lost, second_lost}, fates});
  return *this;
}

state::Campaign::Force& CampaignGame::force(const std::string& name) {
  return state<state::Campaign>().mutable_forces()->at(static_cast<int>(piece(name).id()) - 1);
}

std::vector<std::string> CampaignGame::roll(const std::string& name) {
  std::vector<std::string> names;
  for (const state::Campaign::Man& man : force(name).books().roll()) {
    names.push_back(man.name());
  }
  return names;
}

std::string CampaignGame::where(const std::string& name, rules::Audience audience) const {
  return view(audience).sheets().at(static_cast<int>(piece(name).id()) - 1).caption();
}

}  // namespace sandtable::tests

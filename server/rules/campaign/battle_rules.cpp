#include "rules/campaign/battle_rules.hpp"

namespace sandtable::campaign {
namespace {

struct PresetChoice {
  std::string system;
  std::string title;
  std::vector<std::string> presets;
};

// No rule system may use another, so the names are repeated here. A test holds them to the systems' own.
const std::vector<PresetChoice>& preset_choices() {
  static const std::vector<PresetChoice> choices{
      {"fire-teams", "Fire teams", {"as-played", "revised", "seventies"}},
      {"snap-shot", "Snap shot", {"as-played", "pillow-fight"}},
      {"armour", "Armour", {"impact", "incremental", "reaction", "single-factor", "swath"}},
      {"island", "Areas and cards", {"as-played", "three-zones"}},
  };
  return choices;
}

}  // namespace

void declare_battle_rules(rules::Declarer& rule, BattleRules& chosen) {
  for (const auto& [system, title, presets] : preset_choices()) {
    int index = 0;
    rule.choice(index, "battles." + system, presets, rules::Source::ours, "Rules for battles of " + title);
    chosen.presets[system] = presets.at(index);
  }
  rule.flag(chosen.hidden_movement, "battles.hidden-movement", false, rules::Source::ours,
            "Hidden movement in battles, except on an island");
}

void apply_battle_rules(const BattleRules& chosen, rules::BattleCall& call) {
  const std::string& system = call.scenario.system();
  if (const auto preset = chosen.presets.find(system); preset != chosen.presets.end()) {
    call.preset = preset->second;
  }

  if (chosen.hidden_movement && system != "island") {
    wire::Setting& hidden = call.settings.emplace_back();
    hidden.set_name("hidden-movement");
    hidden.set_value("true");
  }
}

}  // namespace sandtable::campaign

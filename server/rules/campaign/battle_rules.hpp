#pragma once

#include <map>
#include <string>

#include "rules/core/campaign_rules.hpp"
#include "rules/core/house_rules.hpp"

// The house rules of a campaign that say under which rules its battles are fought.
namespace sandtable::campaign {

struct BattleRules {
  // By the name of the rule system. Those with only one preset are left out.
  std::map<std::string, std::string> presets;
  bool hidden_movement = false;
};

void declare_battle_rules(rules::Declarer& rule, BattleRules& chosen);

// Gives the call its preset and its settings.
void apply_battle_rules(const BattleRules& chosen, rules::BattleCall& call);

}  // namespace sandtable::campaign

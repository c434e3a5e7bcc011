#pragma once

#include "rules/campaign/battle_rules.hpp"
#include "rules/core/house_rules.hpp"

namespace sandtable::campaign {

struct Numbers {
  int turns;

  struct {
    int strength;
    int in_region;
    int disbands_below;
    int falling_back;
    int refit;
  } force;

  // Percentages of a loss.
  struct {
    int winner;
    int loser;
    int draw;
  } recovery;

  // What a full force fields.
  struct {
    int men;
    int snap_shot_men;
    int battalions;
    int divisions;
    int defending_sixths;
  } size;

  struct {
    int recruit;
    int most;
  } cards;

  BattleRules battles;
};

void declare_numbers(rules::Declarer& rule, Numbers& numbers);

std::vector<rules::Preset> presets();

}  // namespace sandtable::campaign

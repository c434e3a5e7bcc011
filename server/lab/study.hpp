#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "rules/core/house_rules.hpp"
#include "state/scenario.pb.h"

namespace sandtable::lab {

// One set of house rules to try.
struct Variant {
  // What tells it from the others: "revised", "60". Empty if it is the only one.
  std::string label;
  rules::HouseValues values;
};

// What is to be played. Every variant gets the same games, from the same seeds.
struct Study {
  state::Scenario scenario;
  std::vector<Variant> variants;

  // What the variants' labels are of: "preset", "rifle.chance".
  std::string varied;

  // What all the variants change, in words. Empty if nothing.
  std::string shared_rules;

  int games = 0;
  std::uint64_t seed = 1;

  // By side.
  std::array<std::string, 2> bots{"scripted", "scripted"};

  // The bots change sides for every other game.
  bool both_sides = false;

  // Games count from 0. A study with this as its seed begins with the same game.
  std::uint64_t seed_of(int game) const;

  bool swaps_bots(int game) const { return both_sides && game % 2 == 1; }

  // Only then do the sides' wins speak of the scenario. A better bot that changes sides would make any look fair.
  bool is_even() const { return bots[0] == bots[1]; }

  const std::string& side_name(std::uint32_t side) const { return scenario.sides(static_cast<int>(side)).name(); }
};

// The house rules that a study is asked to try.
struct RulesAsked {
  // Several are set side by side, and "all" is every one that the system has.
  std::vector<std::string> presets;
  std::vector<wire::Setting> settings;

  // "rifle.chance=40..80:10" or "rifle.chance=40,60,80". It may be empty.
  std::string sweep;
};

// With a variant for each preset and swept value. Refuses what it cannot read.
Study plan_study(state::Scenario scenario, const RulesAsked& asked);

}  // namespace sandtable::lab

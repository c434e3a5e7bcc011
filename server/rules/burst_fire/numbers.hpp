#pragma once

#include <array>
#include <vector>

#include "rules/core/house_rules.hpp"
#include "rules/skirmish/battlefield.hpp"
#include "rules/skirmish/weapons.hpp"
#include "state/burst_fire.pb.h"

namespace sandtable::burst_fire {

using Game = state::BurstFire;
using Weapon = Game::Weapon;

// In the order of the Weapon enum.
inline constexpr std::array weapon_names{skirmish::rifle, skirmish::smg, skirmish::lmg};

inline const skirmish::WeaponName& name_of(Weapon weapon) {
  return weapon_names.at(weapon - 1);
}

// The house rules.
struct Numbers {
  skirmish::FieldNumbers field;
  bool together = false;

  struct {
    int loss_points = 0;
    int actions = 0;
  } man;

  skirmish::ByPose move;
  std::array<int, 3> bursts{};

  struct {
    int chance = 0;
    int cover = 0;
    int moves = 0;
    int range_band = 0;
    int each_band = 0;
    std::array<int, 3> weapon{};
    skirmish::ByPose firer;
    skirmish::ByPose target;
  } shot;

  struct {
    int loss = 0;
    int burst_a_point = 0;
  } hit;

  struct {
    int level = 0;
    Length fall_back = 0;
    int recovery = 0;
  } reaction;

  struct {
    int loss = 0;
    Length move = 0;
  } withdrawal;
};

void declare_numbers(rules::Declarer& rule, Numbers& numbers);

std::vector<rules::Preset> presets();

}  // namespace sandtable::burst_fire

#pragma once

#include <array>
#include <vector>

#include "rules/core/house_rules.hpp"
#include "rules/skirmish/battlefield.hpp"
#include "rules/skirmish/weapons.hpp"
#include "state/snap_shot.pb.h"

namespace sandtable::snap_shot {

using Game = state::SnapShot;
using Weapon = Game::Weapon;

// In the order of the Weapon enum.
inline constexpr std::array weapon_names{skirmish::rifle, skirmish::smg, skirmish::pistol, skirmish::machine_gun};

inline const skirmish::WeaponName& name_of(Weapon weapon) {
  return weapon_names.at(weapon - 1);
}

struct WeaponNumbers {
  int chance = 0;
  int clip = 0;
  int most_rounds = 0;
};

// The house rules.
struct Numbers {
  skirmish::FieldNumbers field;

  struct {
    int combat_efficiency = 0;
    int spare_clips = 0;
  } man;

  struct {
    int recruit = 0;
    int veteran = 0;
  } cards;

  skirmish::ByPose move;
  std::array<WeaponNumbers, 4> weapons;

  struct {
    int each_inch = 0;
    skirmish::ByPose target;
    int cover = 0;
    int moved = 0;
    int pivot = 0;
    int free_pivot = 0;
  } shot;

  struct {
    bool is_tested = false;
    int die = 0;
  } kill;

  struct {
    int offset = 0;
    int range = 0;
    int least = 0;
  } nomograph;

  struct {
    bool is_added = false;
    int divisor = 0;
  } volley;

  const WeaponNumbers& of(Weapon weapon) const { return weapons.at(weapon - 1); }
};

void declare_numbers(rules::Declarer& rule, Numbers& numbers);

std::vector<rules::Preset> presets();

}  // namespace sandtable::snap_shot

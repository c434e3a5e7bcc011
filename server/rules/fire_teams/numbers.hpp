#pragma once

#include <array>
#include <vector>

#include "rules/core/house_rules.hpp"
#include "rules/skirmish/battlefield.hpp"
#include "rules/skirmish/weapons.hpp"
#include "state/fire_teams.pb.h"

namespace sandtable::fire_teams {

using Game = state::FireTeams;
using Weapon = Game::Weapon;

// In the order of the Weapon enum.
inline constexpr std::array weapon_names{skirmish::rifle, skirmish::smg, skirmish::lmg};

inline const skirmish::WeaponName& name_of(Weapon weapon) {
  return weapon_names.at(weapon - 1);
}

struct WeaponNumbers {
  int chance = 0;
  int clip = 0;
  bool sprays = false;
};

// A percentage roll read in three bands: up to `low`, up to `middle`, and the rest.
struct Bands {
  int low = 0;
  int middle = 0;

  std::size_t band_of(int roll) const;
};

// The house rules.
struct Numbers {
  skirmish::FieldNumbers field;

  struct {
    int combat_efficiency = 0;
    int spare_clips = 0;
    int grenades = 0;
    int actions = 0;
  } man;

  struct {
    int cards_a_team = 0;
    int no_action_cards = 0;
    int drawn = 0;
    bool free_reaction = false;
    bool together = false;
  } deck;

  skirmish::ByPose move;
  std::array<WeaponNumbers, 3> weapons;

  struct {
    int range_band = 0;
    int each_round = 0;
    skirmish::ByPose firer;
    skirmish::ByPose target;
    int cover = 0;
    int rested = 0;
    int moved = 0;
  } shot;

  struct {
    bool doubles_kill = false;
    Bands bands;
    std::array<int, 3> loss{};
  } injury;

  struct {
    int modifier = 0;
    int recovery = 0;
  } reaction;

  struct {
    int least_rounds = 0;
    int arc = 0;
    Length margin = 0;
  } spray;

  struct {
    Length range = 0;
    Length scatter = 0;
    Length window_range = 0;
    Bands bands;
    std::array<Length, 3> radius{};
  } grenade;

  const WeaponNumbers& of(Weapon weapon) const { return weapons.at(weapon - 1); }
};

void declare_numbers(rules::Declarer& rule, Numbers& numbers);

std::vector<rules::Preset> presets();

}  // namespace sandtable::fire_teams

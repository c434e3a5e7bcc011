#pragma once

#include <span>
#include <string_view>

#include "rules/core/odds.hpp"

namespace sandtable::skirmish {

struct WeaponName {
  // In scenarios, house rules and the keys of a shot.
  std::string_view key;
  std::string_view label;
  std::string_view art;
};

inline constexpr WeaponName rifle{"rifle", "Rifle", "rifle"};
inline constexpr WeaponName smg{"smg", "SMG", "smg"};
inline constexpr WeaponName lmg{"lmg", "LMG", "lmg"};
inline constexpr WeaponName pistol{"pistol", "Pistol", "pistol"};
inline constexpr WeaponName machine_gun{"machine-gun", "Machine gun", "lmg"};

std::vector<std::string> weapon_keys(std::span<const WeaponName> weapons);

// These give the weapon's place in a system's list, from 1, as its state numbers them. They refuse an unknown key.
int find_weapon(std::span<const WeaponName> weapons, std::string_view key);

// A shot's `weapon`. Left out, it is the first.
int read_weapon_key(std::span<const WeaponName> weapons, rules::OddsKeys& keys);

}  // namespace sandtable::skirmish

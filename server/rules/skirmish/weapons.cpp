#include "rules/skirmish/weapons.hpp"

#include <algorithm>

#include "common/refusal.hpp"
#include "common/text.hpp"

namespace sandtable::skirmish {

std::vector<std::string> weapon_keys(std::span<const WeaponName> weapons) {
  std::vector<std::string> keys;
  keys.reserve(weapons.size());
  for (const WeaponName& weapon : weapons) {
    keys.emplace_back(weapon.key);
  }
  return keys;
}

int find_weapon(std::span<const WeaponName> weapons, std::string_view key) {
  const std::vector<std::string> keys = weapon_keys(weapons);
  const auto found = std::find(keys.begin(), keys.end(), lower_case(key));
  if (found == keys.end()) {
    refuse("There is no weapon {} in these rules. {}", in_quotes(key), suggestion(key, keys));
  }
  return static_cast<int>(found - keys.begin()) + 1;
}

int read_weapon_key(std::span<const WeaponName> weapons, rules::OddsKeys& keys) {
  return static_cast<int>(keys.choice("weapon", weapon_keys(weapons), 0)) + 1;
}

}  // namespace sandtable::skirmish

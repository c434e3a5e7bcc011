#include "lab/tally.hpp"

#include <algorithm>

#include "common/limits.hpp"
#include "rules/core/audience.hpp"

namespace sandtable::lab {
namespace {

void add_side(SideTally& sum, const SideTally& side) {
  sum.wins += side.wins;
  sum.points += side.points;
  sum.strength_lost += side.strength_lost;
  sum.strength_at_start += side.strength_at_start;
}

void add_weapon(WeaponTally& sum, const WeaponTally& weapon) {
  sum.attacks += weapon.attacks;
  sum.hits += weapon.hits;
  sum.damage += weapon.damage;
  sum.kills += weapon.kills;
}

void add_failures(std::vector<Failure>& listed, const std::vector<Failure>& more) {
  listed.insert(listed.end(), more.begin(), more.end());
  std::ranges::sort(listed, {}, &Failure::game);
  listed.resize(std::min(listed.size(), limits::lab_failures_listed));
}

// A game in which nobody was hit may not name its unit.
void add_unit(std::string& unit, const std::string& other) {
  unit = std::max(unit, other);
}

}  // namespace

void Tally::add(const Tally& other) {
  games += other.games;
  draws += other.draws;
  orders += other.orders;
  melees += other.melees;
  battles += other.battles;
  killed += other.killed;
  hits_on_killed += other.hits_on_killed;
  failed += other.failed;
  add_failures(failures, other.failures);

  for (const rules::Side side : rules::both_sides) {
    add_side(sides[side], other.sides[side]);
    wins_of_bot[side] += other.wins_of_bot[side];
  }
  for (const auto& [turns, count] : other.games_by_turns) {
    games_by_turns[turns] += count;
  }
  for (const auto& [name, weapon] : other.weapons) {
    add_weapon(weapons[name], weapon);
  }
  for (const auto& [square, counts] : other.fallen) {
    std::array<Count, 2>& sums = fallen[square];
    sums = {sums[0] + counts[0], sums[1] + counts[1]};
  }

  add_unit(damage_unit, other.damage_unit);
  add_unit(strength_unit, other.strength_unit);
  add_unit(points_unit, other.points_unit);
}

}  // namespace sandtable::lab

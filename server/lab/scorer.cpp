#include "lab/scorer.hpp"

#include "rules/core/blows.hpp"

namespace sandtable::lab {
namespace {

// A division or a unit of tanks loses its members one by one. Any other piece falls whole.
Count fallen_in(const state::Blow& blow) {
  if (blow.unit() == "men" || blow.unit() == "tokens") {
    return blow.loss();
  }
  return blow.killed() ? 1 : 0;
}

}  // namespace

void Scorer::count_order(const std::vector<state::Blow>& blows) {
  ++tally_.orders;
  for (const state::Blow& blow : blows) {
    count_blow(blow);
  }
}

void Scorer::count_battle(Count orders) {
  ++tally_.battles;
  tally_.orders += orders;
}

void Scorer::count_blow(const state::Blow& blow) {
  tally_.damage_unit = blow.unit();

  WeaponTally& weapon = tally_.weapons[blow.weapon()];
  ++weapon.attacks;
  weapon.damage += blow.loss();

  if (blow.hit()) {
    ++weapon.hits;
    ++hits_taken_[blow.target()];
  }
  if (blow.killed()) {
    ++weapon.kills;
    ++tally_.killed;
    tally_.hits_on_killed += hits_taken_[blow.target()];
  }
  if (const Count fallen = fallen_in(blow); fallen > 0) {
    tally_.fallen[{blow.at().x() / inch, blow.at().y() / inch}].at(blow.target_side()) += fallen;
  }
}

Tally Scorer::finish(const rules::Progress& end, bool swapped) {
  const wire::Result& result = *end.result;
  tally_.games = 1;
  tally_.games_by_turns[end.turn] = 1;
  tally_.strength_unit = result.strength_unit();
  tally_.points_unit = result.points_unit();

  // Each side of a melee strikes one blow.
  const auto melee = tally_.weapons.find(std::string(rules::melee_weapon));
  tally_.melees = melee == tally_.weapons.end() ? 0 : melee->second.attacks / 2;

  for (int side = 0; side < result.sides_size(); ++side) {
    const wire::SideResult& fared = result.sides(side);
    tally_.sides.at(side) = {.points = fared.points(),
                             .strength_lost = fared.strength_lost(),
                             .strength_at_start = fared.strength_at_start()};
  }

  if (result.has_winner()) {
    tally_.sides.at(result.winner()).wins = 1;
    tally_.wins_of_bot.at(swapped ? rules::enemy_of(result.winner()) : result.winner()) = 1;
  } else {
    tally_.draws = 1;
  }
  return std::move(tally_);
}

}  // namespace sandtable::lab

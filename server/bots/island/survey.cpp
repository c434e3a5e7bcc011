#include "bots/island/survey.hpp"

#include "rules/island/divisions.hpp"
#include "rules/island/winning.hpp"

namespace sandtable::island::bot {

Survey::Survey(const Battle& seen, const Reckoner& odds, Side own_side)
    : battle(seen), reckoner(odds), side(own_side), temper(temper_of(own_side)), standing_hqs_(seen.map().hqs()) {
  for (std::vector<Stand>& stands : stands_) {
    stands.reserve(battle.game.divisions_size());
  }
  for (const Division& division : battle.game.divisions()) {
    if (is_on_map(division)) {
      stands_.at(division.side()).push_back({division.id(), division.side(), division.area(), condition_of(division)});
    } else if (is_in_reserve(division)) {
      ++reserves_.at(division.side());
    }
  }
  std::erase_if(standing_hqs_, [&](AreaId hq) { return is_among(battle.game.destroyed_hqs(), hq); });

  const double needed = hqs_needed();
  hq_prize_ = temper.hq * (1 + temper.last_hq / needed + temper.haste * needed / turns_left());

  double left = 1;
  for (double& at_distance : faded_) {
    at_distance = std::exchange(left, left * temper.fading);
  }
}

const Stand* Survey::stand_in(AreaId area, Side of) const {
  const auto found = std::ranges::find(stands(of), area, &Stand::area);
  return found == stands(of).end() ? nullptr : &*found;
}

int Survey::hqs_needed() const {
  return std::max(hqs_to_win(battle) - battle.game.destroyed_hqs_size(), 1);
}

int Survey::turns_left() const {
  return std::max(battle.numbers().game.turns - static_cast<int>(battle.game.turn()), 0) + 1;
}

double Survey::melee_gain(Side own_side, const Condition& own, const Condition& enemy, AreaId area) const {
  const double chance = reckoner.melee_chance(own, enemy);
  return chance * cost_of_defeat(rules::enemy_of(own_side), enemy, area) -
         (1 - chance) * cost_of_defeat(own_side, own, area);
}

double Survey::value_of(const Stand& stand, const Condition& condition) const {
  if (const Stand* opponent = stand_in(stand.area, rules::enemy_of(stand.side))) {
    return strength_of(condition) + melee_gain(stand.side, condition, opponent->condition, stand.area);
  }
  return strength_of(condition) * importance_of(stand);
}

double Survey::cost_of_defeat(Side loser, const Condition& condition, AreaId area) const {
  const auto& melee = battle.numbers().melee;
  const bool drowns = loser == invader && battle.map().steps_to_sea(area) <= melee.retreat;
  const double left = drowns ? 0 : strength_of(reckoner.after(condition, melee.loser));
  return strength_of(condition) - left + (gives_cover(area, loser) ? hq_prize_ : 0);
}

// An invader matters more near an HQ, and a defender in one that an invader is near.
double Survey::importance_of(const Stand& stand) const {
  double nearness = 0;
  if (stand.side == invader) {
    for (const AreaId hq : standing_hqs_) {
      nearness = std::max(nearness, faded(battle.map().steps_between(stand.area, hq)));
    }
  } else if (is_standing_hq(stand.area)) {
    for (const Stand& enemy : stands(invader)) {
      nearness = std::max(nearness, faded(battle.map().steps_between(stand.area, enemy.area)));
    }
  }
  return 1 + temper.key_target * nearness;
}

}  // namespace sandtable::island::bot

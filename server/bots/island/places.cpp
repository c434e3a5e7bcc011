#include "bots/island/places.hpp"

#include <limits>

namespace sandtable::island::bot {
namespace {

// About so many divisions of a side fire on a card, however many are in range.
constexpr double shots_on_card = 2.5;

// Of a shot that the enemy could as well fire at someone else, so much still counts against a place.
constexpr double share_of_any_shot = 0.2;

double share_that_fires(std::size_t divisions) {
  return shots_on_card / std::max(static_cast<double>(divisions), shots_on_card);
}

double harm_between(const Survey& survey, const Condition& firer, AreaId from, AreaId to, bool in_cover) {
  const int range = survey.battle.map().steps_between(from, to);
  return survey.reckoner.harm(survey.reckoner.points_of(firer, range, in_cover));
}

}  // namespace

Places::Places(const Survey& survey) : survey_(survey) {
  goals_.reserve(survey.standing_hqs().size());
  for (const AreaId hq : survey.standing_hqs()) {
    goals_.push_back(goal_at(hq));
  }

  const std::vector<Stand>& enemies = survey.stands(rules::enemy_of(survey.side));
  guns_.reserve(enemies.size());
  for (const Stand& enemy : enemies) {
    if (survey.reckoner.points_of(enemy.condition, 1, false) > 0) {
      guns_.push_back(gun_of(enemy));
    }
  }
}

double Places::value(const Stand& stand, AreaId area) const {
  if (area == 0) {
    return survey_.side == invader ? pull(stand, area) : 0;
  }
  return pull(stand, area) + survey_.temper.field_of_fire * field_of_fire(stand, area) -
         survey_.temper.exposure * exposure(stand, area);
}

double Places::attack_value(const Stand& stand, const Stand& enemy) const {
  const Reckoner& reckoner = survey_.reckoner;
  const Game& game = survey_.battle.game;
  const bool is_fired_at = !game.has_moving() || survey_.battle.card_in_play().enemy_fire() > 0;
  const int points =
      is_fired_at ? reckoner.points_of(enemy.condition, 0, survey_.gives_cover(enemy.area, stand.side)) : 0;

  // Having won, an invader has the HQ and is no longer on his way to it; having lost, he may try again.
  const bool is_for_hq = survey_.gives_cover(enemy.area, enemy.side);
  double expected = survey_.temper.dash + (is_for_hq ? 0 : pull(stand, enemy.area));
  for (const Box& box : reckoner.boxes(points)) {
    const Condition left = reckoner.after(stand.condition, box.losses);
    expected += chance_of(box) * (strength_of(left) - strength_of(stand.condition) +
                                  survey_.melee_gain(stand.side, left, enemy.condition, enemy.area));
  }
  return expected;
}

Places::Goal Places::goal_at(AreaId hq) const {
  Goal goal{hq, survey_.hq_prize(), survey_.stand_in(hq, defender), 0, std::numeric_limits<int>::max()};
  if (survey_.side == defender) {
    goal.prize *= threat_to(hq);
  } else if (goal.garrison != nullptr) {
    goal.prize *= survey_.temper.held;
  }

  for (const Stand& stand : survey_.stands(survey_.side)) {
    const int steps = survey_.battle.map().steps_between(stand.area, hq);
    if (steps < goal.nearest_steps && (steps == 0 || !stand.condition.suppressed)) {
      goal.nearest = stand.id;
      goal.nearest_steps = steps;
    }
  }
  return goal;
}

Places::Gun Places::gun_of(const Stand& enemy) const {
  Gun gun{&enemy};
  for (const Stand& target : survey_.stands(survey_.side)) {
    const bool in_cover = survey_.gives_cover(target.area, target.side);
    const double harm = harm_between(survey_, enemy.condition, enemy.area, target.area, in_cover);
    gun.second_best = std::max(gun.second_best, std::min(harm, gun.best));
    if (harm > gun.best) {
      gun.best = harm;
      gun.best_target = target.id;
    }
  }
  return gun;
}

// 1 when an invader can walk in with his next move.
double Places::threat_to(AreaId hq) const {
  const int move = survey_.battle.numbers().division.move;
  const auto threat_from = [&](int steps) { return survey_.faded(std::max(steps - 1, 0) / move); };

  double threat = survey_.reserves(invader) > 0 ? threat_from(survey_.reckoner.steps_from_sea(hq) + move - 1) : 0;
  for (const Stand& enemy : survey_.stands(invader)) {
    const int delay = enemy.condition.suppressed ? move : 0;
    threat = std::max(threat, threat_from(survey_.battle.map().steps_between(enemy.area, hq) + delay));
  }
  return threat;
}

// That of the HQ which draws it most.
double Places::pull(const Stand& stand, AreaId area) const {
  const Temper& temper = survey_.temper;
  double strongest = 0;

  for (const Goal& goal : goals_) {
    const int steps =
        area == 0 ? survey_.reckoner.steps_from_sea(goal.hq) : survey_.battle.map().steps_between(area, goal.hq);
    double drawn = goal.prize * survey_.faded(steps);
    if (goal.nearest != stand.id && goal.nearest_steps <= steps) {
      drawn *= temper.shared;
    }
    // A defender who is only near an HQ does not hold it.
    if (survey_.side == defender && steps > 0) {
      drawn *= temper.held;
    }
    strongest = std::max(strongest, drawn);
  }
  return strongest;
}

double Places::field_of_fire(const Stand& stand, AreaId area) const {
  double best = 0;
  for (const Stand& enemy : survey_.stands(rules::enemy_of(stand.side))) {
    const bool in_cover = survey_.gives_cover(enemy.area, enemy.side);
    best = std::max(best, harm_between(survey_, stand.condition, area, enemy.area, in_cover));
  }
  return best * share_that_fires(survey_.stands(stand.side).size());
}

// Mostly, how much better a target it would be than those that the enemy has anyway.
double Places::exposure(const Stand& stand, AreaId area) const {
  const bool in_cover = survey_.gives_cover(area, stand.side);
  double total = 0;

  for (const Gun& gun : guns_) {
    const double harm = harm_between(survey_, gun.stand->condition, gun.stand->area, area, in_cover);
    const double anyway = gun.best_target == stand.id ? gun.second_best : gun.best;
    total += std::max(harm - anyway, share_of_any_shot * harm);
  }
  return total * share_that_fires(guns_.size());
}

}  // namespace sandtable::island::bot

#include "bots/island/prospects.hpp"

#include <cmath>
#include <numeric>

#include "bots/island/steps.hpp"

namespace sandtable::island::bot {
namespace {

// What each thing adds to the logarithm of the invader's odds. They are a logistic regression on 7,000 games between
// scripted bots on the shipped island. Strengths are in fresh divisions.
constexpr double base_log_odds = 5.71;
constexpr double each_move_a_turn = -2.28;
constexpr double each_garrison_a_turn = -3.51;
constexpr double log_of_invaders = 2.28;
constexpr double log_of_defenders = -4.79;
constexpr double invaders_fire = 1.46;

// For an HQ that no division is left to march on.
constexpr double out_of_reach = 10;

// A standing HQ, as a task for the invader.
struct Objective {
  double moves = out_of_reach;
  double garrison = 0;

  // A fresh garrison is as much trouble as a few moves more.
  double effort() const { return moves + 2.4 * garrison; }
};

double fresh_strength(const Survey& survey) {
  return strength_of({.men = survey.battle.numbers().division.men});
}

Objective objective_at(const Survey& survey, AreaId hq) {
  const double move = survey.battle.numbers().division.move;
  Objective objective;

  if (survey.reserves(invader) > 0) {
    objective.moves = 1 + (survey.reckoner.steps_from_sea(hq) - 1) / move;
  }
  for (const Stand& stand : survey.stands(invader)) {
    const int delay = stand.condition.suppressed ? 1 : 0;
    objective.moves = std::min(objective.moves, survey.battle.map().steps_between(stand.area, hq) / move + delay);
  }

  if (const Stand* garrison = survey.stand_in(hq, defender)) {
    objective.garrison = strength_of(garrison->condition) / fresh_strength(survey);
  }
  return objective;
}

// As many as would win him the game.
std::vector<Objective> easiest_objectives(const Survey& survey) {
  std::vector<Objective> objectives;
  for (const AreaId hq : survey.standing_hqs()) {
    objectives.push_back(objective_at(survey, hq));
  }
  std::ranges::stable_sort(objectives, {}, &Objective::effort);
  objectives.resize(survey.hqs_needed());
  return objectives;
}

// On the map and in reserve.
double divisions_worth(const Survey& survey, Side side) {
  double divisions = survey.reserves(side);
  for (const Stand& stand : survey.stands(side)) {
    divisions += strength_of(stand.condition) / fresh_strength(survey);
  }
  return divisions;
}

}  // namespace

double invaders_prospects(const Survey& survey) {
  double log_odds = base_log_odds;
  for (const Objective& objective : easiest_objectives(survey)) {
    log_odds += (each_move_a_turn * objective.moves + each_garrison_a_turn * objective.garrison) / survey.turns_left();
  }

  log_odds += log_of_invaders * std::log1p(divisions_worth(survey, invader));
  log_odds += log_of_defenders * std::log1p(divisions_worth(survey, defender));

  const Gains shots = gains_of_shots(survey, invader);
  log_odds += invaders_fire * std::accumulate(shots.begin(), shots.end(), 0.0) / fresh_strength(survey);
  return 1 / (1 + std::exp(-log_odds));
}

}  // namespace sandtable::island::bot

#include "bots/island/steps.hpp"

#include "bots/island/places.hpp"
#include "rules/island/divisions.hpp"
#include "rules/island/fire.hpp"
#include "rules/island/moving.hpp"
#include "rules/island/rally.hpp"

namespace sandtable::island::bot {
namespace {

// Enough that no list has to grow in most games.
constexpr std::size_t usual_choices = 48;

// More than any gain that is reckoned in men.
constexpr double winning_gain = 1000;

Stand stand_of(const Division& division) {
  return {division.id(), division.side(), division.area(), condition_of(division)};
}

void add_moves(Choices& choices, const Survey& survey, const Places& places, const Stand& stand) {
  const std::string_view verb = stand.area == 0 ? entry_verb(stand.side) : "move";
  const double staying = places.value(stand, stand.area);

  for (const AreaId to : areas_in_reach(survey.battle, survey.battle.division(stand.id))) {
    if (survey.stand_in(to, stand.side) != nullptr) {
      continue;
    }

    if (const Stand* enemy = survey.stand_in(to, rules::enemy_of(stand.side))) {
      choices.push_back({verb, stand.id, to, places.attack_value(stand, *enemy) - staying});
    } else if (stand.side == invader && survey.hqs_needed() == 1 && survey.is_standing_hq(to)) {
      choices.push_back({verb, stand.id, to, winning_gain});
    } else {
      choices.push_back({verb, stand.id, to, places.value(stand, to) - staying});
    }
  }
}

double gain_of_shot(const Survey& survey, const Stand& target, int points) {
  const double before = survey.value_of(target, target.condition);
  double gain = 0;
  for (const Box& box : survey.reckoner.boxes(points)) {
    if (box.losses.any()) {
      gain += chance_of(box) * (before - survey.value_of(target, survey.reckoner.after(target.condition, box.losses)));
    }
  }
  return gain;
}

// The harm of a shot at a neighbour.
double fire_of(const Survey& survey, const Condition& firer) {
  return survey.reckoner.harm(survey.reckoner.points_of(firer, 1, false));
}

// Suppression lifts only with the last figure, so each has its share of that when all can come off on this card.
double gain_of_removing(const Survey& survey, const Stand& stand, int allowed) {
  const int removed = stand.condition.figures <= allowed ? stand.condition.figures : 1;

  Condition better = stand.condition;
  better.figures -= removed;
  better.suppressed = better.suppressed && better.figures > 0;

  const double fire_regained = fire_of(survey, better) - fire_of(survey, stand.condition);
  return (survey.value_of(stand, better) - survey.value_of(stand, stand.condition) + fire_regained) / removed;
}

// A man counts for more where he adds to a division's fire, or keeps it from being wiped out.
double gain_of_rallying(const Survey& survey, const Stand& stand) {
  Condition better = stand.condition;
  ++better.men;
  --better.in_rally_zone;
  return survey.value_of(stand, better) - survey.value_of(stand, stand.condition) +
         (fire_of(survey, better) - fire_of(survey, stand.condition)) / 4 + 0.5 / better.men;
}

}  // namespace

Choices move_choices(const Survey& survey, const bots::Charge& charge) {
  const Game& game = survey.battle.game;
  const Places places(survey);
  Choices choices;
  choices.reserve(usual_choices);

  // Those in reserve are alike, so one speaks for all.
  const auto reserve = std::ranges::find_if(game.divisions(), [&](const Division& division) {
    return division.side() == survey.side && is_in_reserve(division) && charge.commands(division.id());
  });
  if (reserve != game.divisions().end()) {
    add_moves(choices, survey, places, stand_of(*reserve));
  }
  for (const Stand& stand : survey.stands(survey.side)) {
    if (charge.commands(stand.id) && !stand.condition.suppressed && !is_among(game.moving().moved(), stand.id)) {
      add_moves(choices, survey, places, stand);
    }
  }
  return choices;
}

Choices shot_choices(const Survey& survey, const bots::Charge& charge) {
  const Battle& battle = survey.battle;
  Choices choices;
  choices.reserve(usual_choices);

  for (const Stand& firer : survey.stands(charge.side)) {
    if (!charge.commands(firer.id) || firer.condition.suppressed || is_among(battle.game.firing().fired(), firer.id)) {
      continue;
    }

    for (const Stand& target : survey.stands(rules::enemy_of(charge.side))) {
      if (const int points = points_of_shot(battle, battle.division(firer.id), battle.division(target.id));
          points > 0) {
        choices.push_back({"fire", firer.id, target.id, gain_of_shot(survey, target, points)});
      }
    }
  }
  return choices;
}

Gains gains_of_shots(const Survey& survey, Side side) {
  Choices shots = shot_choices(survey, {side});
  put_best_first(shots);

  Gains gains;
  std::vector<PieceId> fired;
  for (const Choice& shot : shots) {
    if (!is_among(fired, shot.piece)) {
      gains.push_back(shot.gain);
      fired.push_back(shot.piece);
    }
  }
  return gains;
}

Choices recovery_choices(const Survey& survey, const bots::Charge& charge, int men, int figures) {
  Choices choices;
  for (const Stand& stand : survey.stands(survey.side)) {
    if (!charge.commands(stand.id)) {
      continue;
    }
    if (figures > 0 && stand.condition.figures > 0) {
      choices.push_back({remove_figure_verb, stand.id, 0, gain_of_removing(survey, stand, figures)});
    }
    if (men > 0 && stand.condition.in_rally_zone > 0) {
      choices.push_back({rally_verb, stand.id, 0, gain_of_rallying(survey, stand)});
    }
  }
  return choices;
}

// The surest first, since its winner then bars the way back from the others.
Choices fight_choices(const Survey& survey) {
  Choices choices;
  for (const Stand& stand : survey.stands(survey.side)) {
    if (const Stand* enemy = survey.stand_in(stand.area, rules::enemy_of(survey.side))) {
      choices.push_back({"fight", 0, stand.area, survey.reckoner.melee_chance(stand.condition, enemy->condition)});
    }
  }
  return choices;
}

Choices retreat_choices(const Survey& survey, const std::vector<AreaId>& areas) {
  const Stand loser = stand_of(survey.battle.division(survey.battle.game.retreating().division()));
  const Places places(survey);

  Choices choices;
  for (const AreaId area : areas) {
    choices.push_back({"retreat", loser.id, area, places.value(loser, area)});
  }
  return choices;
}

}  // namespace sandtable::island::bot

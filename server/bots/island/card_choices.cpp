#include "bots/island/card_choices.hpp"

#include <numeric>

#include "bots/island/steps.hpp"
#include "rules/island/cards.hpp"
#include "rules/island/rally.hpp"

namespace sandtable::island::bot {
namespace {

double total_of(const Gains& gains, int allowed) {
  return std::accumulate(gains.begin(), gains.begin() + std::min<std::ptrdiff_t>(allowed, std::ssize(gains)), 0.0);
}

// A division moves once, and an area takes one. The next in reserve stands for all who wait behind it.
Gains gains_of_moves(const Survey& survey) {
  Choices moves = move_choices(survey, {survey.side});
  std::erase_if(moves, [](const Choice& move) { return move.gain <= 0; });
  put_best_first(moves);

  Gains gains;
  std::vector<PieceId> moved;
  std::vector<AreaId> taken;
  for (const Choice& move : moves) {
    const int divisions = move.verb == "move" ? 1 : survey.reserves(survey.side);
    if (std::ranges::count(moved, move.piece) < divisions && !is_among(taken, move.answer)) {
      gains.push_back(move.gain);
      moved.push_back(move.piece);
      taken.push_back(move.answer);
    }
  }
  return gains;
}

Gains gains_of_recovery(const Survey& survey, int men, int figures) {
  Choices choices = recovery_choices(survey, {survey.side}, men, figures);
  put_best_first(choices);

  Gains gains;
  for (const Choice& choice : choices) {
    const Division& division = survey.battle.division(choice.piece);
    gains.insert(gains.end(), choice.verb == rally_verb ? division.in_rally_zone() : division.casualty_figures(),
                 choice.gain);
  }
  return gains;
}

double worth_later(const Temper& temper, const state::SequenceCard& card) {
  return temper.later_move * card.move() - temper.later_enemy_shot * card.enemy_fire() +
         temper.later_own_shot * card.own_fire() + temper.later_recovery * (card.rally() + card.remove_figures());
}

}  // namespace

Choices card_choices(const Survey& survey) {
  const auto& held = survey.battle.hand(survey.side).held();
  const Gains moves = gains_of_moves(survey);
  const Gains enemy_shots = gains_of_shots(survey, rules::enemy_of(survey.side));
  const Gains own_shots = gains_of_shots(survey, survey.side);
  const Gains rallies = gains_of_recovery(survey, 1, 0);
  const Gains removals = gains_of_recovery(survey, 0, survey.battle.numbers().division.most_figures);

  // A card is worth keeping only if the game lasts long enough to play it.
  const double chance_of_later = std::min((survey.turns_left() - 1.0) / std::max(held.size() - 1, 1), 1.0);

  Choices choices;
  for (const Game::Card& card : held) {
    const state::SequenceCard& steps = card.steps();
    const double now = total_of(moves, steps.move()) - total_of(enemy_shots, steps.enemy_fire()) +
                       total_of(own_shots, steps.own_fire()) + total_of(rallies, steps.rally()) +
                       total_of(removals, steps.remove_figures());
    choices.push_back({"play", 0, card_id(card), now - chance_of_later * worth_later(survey.temper, steps)});
  }
  return choices;
}

}  // namespace sandtable::island::bot

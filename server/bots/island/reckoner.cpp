#include "bots/island/reckoner.hpp"

#include <cmath>

#include "rules/island/battle_board.hpp"

namespace sandtable::island::bot {
namespace {

// Of the strikes that are answered, about so many succeed.
constexpr double answered_strikes_home = 0.3;

std::vector<int> board_by_strikes(const Numbers& numbers) {
  Game::Melee melee;
  std::vector<int> totals{board_total(numbers, melee, defender)};

  for (int strikes = numbers.melee.tokens * (static_cast<int>(numbers.melee.board.size()) - 1); strikes > 0;
       --strikes) {
    melee.add_exchanges()->set_strike(1);
    totals.push_back(board_total(numbers, melee, defender));
  }
  return totals;
}

// That one roll of the dice, with a lead added, beats another.
double chance_with_lead(double lead) {
  const double upset = std::max(1 - std::abs(lead) / 100, 0.0);
  return lead > 0 ? 1 - upset * upset / 2 : upset * upset / 2;
}

}  // namespace

Condition condition_of(const Division& division) {
  return {division.men(), division.in_rally_zone(), division.casualty_figures(), division.suppressed()};
}

double strength_of(const Condition& condition) {
  // Even one man can take an HQ or hold it.
  constexpr double for_being_there = 2;

  if (condition.men <= 0) {
    return 0;
  }
  const double readiness = 1 - 0.1 * condition.figures - (condition.suppressed ? 0.15 : 0);
  return (for_being_there + condition.men + 0.5 * condition.in_rally_zone) * readiness;
}

Reckoner::Reckoner(const Theatre& theatre)
    : numbers_(theatre.numbers), board_(board_by_strikes(theatre.numbers)), from_sea_(1, 0) {
  const Condition fresh{.men = numbers_.division.men};

  for (int points = 0; points <= points_of(fresh, 0, false); ++points) {
    double harm = 0;
    for (const Box& box : boxes_.emplace_back(boxes_for(numbers_, points))) {
      harm += chance_of(box) * (strength_of(fresh) - strength_of(after(fresh, box.losses)));
    }
    harm_.push_back(harm);
  }

  for (const AreaId area : theatre.map.all()) {
    const auto steps_from = [&](AreaId beach) { return theatre.map.steps_between(beach, area); };
    from_sea_.push_back(1 + steps_from(std::ranges::min(theatre.map.beaches(), {}, steps_from)));
  }
}

Condition Reckoner::after(Condition before, const Losses& losses) const {
  const int men = before.men - losses.killed - losses.to_rally_zone;
  if (men <= 0) {
    return {};
  }

  const int figures = std::min(before.figures + losses.casualty_figures, numbers_.division.most_figures);
  return {men, before.in_rally_zone + losses.to_rally_zone, figures,
          before.suppressed || figures >= numbers_.division.figures_to_suppress};
}

int Reckoner::points_of(const Condition& firer, int range, bool at_hq) const {
  if (firer.suppressed || range > numbers_.fire.range) {
    return 0;
  }
  const int men = std::min(firer.men, numbers_.division.men);
  return std::max(total_fire_points(numbers_, {men, firer.figures, range, at_hq}), 0);
}

double Reckoner::melee_chance(const Condition& own, const Condition& enemy) const {
  if (own.men == 0 || enemy.men == 0) {
    return own.men == 0 ? 0 : 1;
  }

  const auto& melee = numbers_.melee;
  const int own_cards = melee.basic_cards + own.men * melee.cards_a_man + enemy.figures * melee.cards_a_figure;
  const int enemy_cards = melee.basic_cards + enemy.men * melee.cards_a_man + own.figures * melee.cards_a_figure;

  // Each side strikes in half of the exchanges, and every card beyond the shorter hand goes home.
  const int exchanges = std::min(own_cards, enemy_cards);
  const double each = answered_strikes_home * exchanges / 2;
  return chance_with_lead(board_after(each + enemy_cards - exchanges) - board_after(each + own_cards - exchanges));
}

double Reckoner::board_after(double strikes) const {
  const auto whole = static_cast<std::size_t>(strikes);
  if (whole + 1 >= board_.size()) {
    return board_.back();
  }
  return std::lerp(board_[whole], board_[whole + 1], strikes - static_cast<double>(whole));
}

}  // namespace sandtable::island::bot

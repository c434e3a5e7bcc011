#include "rules/island/numbers.hpp"

#include <fmt/format.h>

#include "common/limits.hpp"
#include "common/text.hpp"

namespace sandtable::island {
namespace {

constexpr auto simon = rules::Source::simon;
constexpr auto ours = rules::Source::ours;

struct BookCard {
  const char* name;
  std::array<int, 5> steps;

  // The steps that the article gives, by their numbers from 1.
  std::string_view simons_steps;
};

constexpr BookCard book_cards[] = {
    {"Assault", {4, 4, 2, 1, 1}, "1"},  {"Push", {4, 3, 1, 2, 2}, ""},        {"Advance", {3, 2, 3, 1, 1}, "123"},
    {"Firefight", {2, 3, 3, 3, 2}, ""}, {"Infiltrate", {2, 1, 1, 2, 1}, "2"}, {"Barrage", {1, 3, 4, 2, 2}, ""},
    {"Regroup", {1, 2, 1, 4, 4}, ""},
};

constexpr Losses book_chart[chart_rows][chart_columns] = {
    {{2, 2, 2}, {1, 2, 1}, {1, 1, 1}, {0, 1, 0}},
    {{1, 2, 1}, {1, 1, 1}, {1, 1, 0}, {0, 0, 0}},
    {{1, 1, 1}, {0, 1, 1}, {0, 1, 0}, {0, 0, 0}},
    {{0, 1, 1}, {0, 1, 0}, {0, 0, 0}, {0, 0, 0}},
};

void declare_losses(rules::Declarer& rule, Losses& losses, const std::string& name, Losses book, rules::Source source,
                    const std::string& label) {
  rule.number(losses.killed, name + "killed", book.killed, {0, 6}, source, label + ": men killed");
  rule.number(losses.to_rally_zone, name + "rally", book.to_rally_zone, {0, 6}, source,
              label + ": men to the Rally Zone");
  rule.number(losses.casualty_figures, name + "figures", book.casualty_figures, {0, 6}, source,
              label + ": casualty figures");
}

void declare_divisions(rules::Declarer& rule, Numbers& numbers) {
  auto& division = numbers.division;
  rule.number(division.men, "division.men", 6, {1, 9}, simon, "Men in a division");
  rule.fixed_in_play();
  rule.number(division.move, "division.move", 1, {1, 4}, ours, "Areas in a move");
  rule.number(division.men_stopped_by_figure, "figures.men-stopped", 2, {0, 6}, simon,
              "Men whom a casualty figure stops from firing");
  rule.number(division.figures_to_suppress, "figures.suppress", 2, {1, 6}, simon,
              "Casualty figures that suppress a division");
  rule.number(division.most_figures, "figures.most", 4, {1, 6}, ours, "Most casualty figures on a division");
}

state::SequenceCard declare_card(rules::Declarer& rule, const BookCard& book) {
  const auto step = [&](int number, std::string_view name, std::string_view label) {
    const bool is_simons = book.simons_steps.find(std::to_string(number)) != std::string_view::npos;
    int most = 0;
    rule.number(most, fmt::format("card.{}.{}", lower_case(book.name), name), book.steps.at(number - 1),
                {0, limits::on_sequence_card}, is_simons ? simon : ours, fmt::format("{}: {}", book.name, label));
    rule.fixed_in_play();
    return most;
  };

  state::SequenceCard card;
  card.set_name(book.name);
  card.set_move(step(1, "move", "divisions that move"));
  card.set_enemy_fire(step(2, "enemy-fire", "enemy divisions that fire"));
  card.set_own_fire(step(3, "own-fire", "own divisions that fire"));
  card.set_rally(step(4, "rally", "men who rally"));
  card.set_remove_figures(step(5, "remove-figures", "casualty figures removed"));
  return card;
}

void declare_fire(rules::Declarer& rule, Numbers& numbers) {
  auto& fire = numbers.fire;
  int method = 0;
  rule.choice(method, "fire.method", {"chart", "three-zones"}, simon, "How the roll for a shot is read");
  fire.method = static_cast<FireMethod>(method);
  rule.number(fire.each_man, "fire.each-man", 10, {0, 30}, simon, "Fire Points for each man who can fire");
  rule.number(fire.each_area, "fire.each-area", -5, {-30, 0}, simon, "Each area of range");
  rule.number(fire.range, "fire.range", 3, {0, 9}, simon, "Longest range, in areas");
  rule.number(fire.in_hq, "fire.in-hq", -20, {-100, 0}, ours, "Target defends a standing HQ");

  declare_losses(rule, numbers.zones.hit, "zones.hit.", {0, 1, 1}, ours, "Three zones, a hit");
  declare_losses(rule, numbers.zones.severe, "zones.severe.", {1, 1, 1}, ours, "Three zones, a severe hit");
}

void declare_chart(rules::Declarer& rule, Numbers& numbers) {
  constexpr int book_rows[] = {60, 40, 20};
  auto& chart = numbers.chart;

  for (int row = 0; row + 1 < chart_rows; ++row) {
    rule.number(chart.row_from[row], fmt::format("chart.row-{}-from", row + 1), book_rows[row], {1, 300}, ours,
                fmt::format("Row {}: least Fire Points", row + 1));
  }
  for (int column = 0; column + 1 < chart_columns; ++column) {
    rule.number(chart.column_up_to[column], fmt::format("chart.column-{}-up-to", column + 1), 25 * (column + 1),
                {0, 100}, ours, fmt::format("Column {}: rolls up to", column + 1));
  }

  for (int row = 0; row < chart_rows; ++row) {
    for (int column = 0; column < chart_columns; ++column) {
      const bool is_in_article = row == 1 && column == 2;
      declare_losses(rule, chart.boxes[row][column], fmt::format("chart.r{}c{}.", row + 1, column + 1),
                     book_chart[row][column], is_in_article ? simon : ours,
                     fmt::format("Row {}, column {}", row + 1, column + 1));
    }
  }
}

void declare_melee(rules::Declarer& rule, Numbers& numbers) {
  constexpr int book_board[] = {25, 15, 5, 0};
  auto& melee = numbers.melee;

  rule.number(melee.highest_card, "melee.highest-card", 9, {1, 13}, simon, "Highest card in the melee deck");
  rule.fixed_in_play();
  rule.number(melee.copies, "melee.copies", 4, {1, 8}, simon, "Cards of each number");
  rule.fixed_in_play();
  rule.number(melee.basic_cards, "melee.basic-cards", 3, {0, 9}, simon, "Cards that each side is dealt");
  rule.number(melee.cards_a_man, "melee.cards-a-man", 1, {0, 2}, simon, "More cards for each man");
  rule.number(melee.cards_a_figure, "melee.cards-a-figure", 2, {0, 4}, simon,
              "More cards for each casualty figure on the enemy");

  rule.number(melee.tokens, "board.tokens", 4, {1, 6}, simon, "Tokens a side on the Battle Board");
  for (std::size_t row = 0; row < melee.board.size(); ++row) {
    rule.number(melee.board[row], fmt::format("board.row-{}", row + 1), book_board[row], {0, 200}, simon,
                fmt::format("A token in row {}", row + 1));
  }

  declare_losses(rule, melee.loser, "loser.", {2, 1, 2}, simon, "The loser of a melee");
  rule.number(melee.retreat, "loser.retreat", 2, {1, 6}, simon, "The loser of a melee: areas that he retreats");
}

}  // namespace

void declare_numbers(rules::Declarer& rule, Numbers& numbers) {
  rule.heading("The game", {"game"});
  rule.heading("Divisions and casualty figures", {"division", "figures"});
  rule.heading("Sequence cards", {"card"});
  rule.heading("Firing", {"fire", "zones"});
  rule.heading("The fire chart", {"chart"});
  rule.heading("Melee", {"melee", "board", "loser"});

  rule.number(numbers.game.turns, "game.turns", 14, {1, 99}, ours, "Turns in the game");
  rule.number(numbers.game.hqs_to_win, "game.hqs-to-win", 6, {1, 30}, simon, "HQs that the invader must take");
  declare_divisions(rule, numbers);

  rule.number(numbers.hand, "card.hand", 7, {1, 12}, simon, "Sequence cards in a hand");
  rule.fixed_in_play();
  for (const BookCard& book : book_cards) {
    numbers.cards.push_back(declare_card(rule, book));
  }

  declare_fire(rule, numbers);
  declare_chart(rule, numbers);
  declare_melee(rule, numbers);
}

std::vector<rules::Preset> presets() {
  return {
      {"as-played", "As played", "The rules of the 2001 article: each shot is read from the casualty chart.", {}},
      {"three-zones",
       "Three zones",
       "The author's usual routine in place of the chart: Fire Points are the chance to hit.",
       {{"fire.method", "three-zones"}}},
  };
}

}  // namespace sandtable::island

#pragma once

#include <array>
#include <vector>

#include "rules/core/house_rules.hpp"
#include "state/scenario.pb.h"

namespace sandtable::island {

// What a shot or a lost melee does to a division.
struct Losses {
  int killed = 0;
  int to_rally_zone = 0;
  int casualty_figures = 0;

  bool any() const { return killed + to_rally_zone + casualty_figures > 0; }
};

enum class FireMethod { chart, three_zones };

inline constexpr int chart_rows = 4;
inline constexpr int chart_columns = 4;

// The house rules.
struct Numbers {
  struct {
    int turns;
    int hqs_to_win;
  } game;

  struct {
    int men;
    int move;
    int men_stopped_by_figure;
    int figures_to_suppress;
    int most_figures;
  } division;

  int hand;
  std::vector<state::SequenceCard> cards;

  struct {
    FireMethod method;
    int each_man;
    int each_area;
    int range;
    int in_hq;
  } fire;

  struct {
    // The last row takes any lower Fire Points, and the last column any higher roll.
    std::array<int, chart_rows - 1> row_from;
    std::array<int, chart_columns - 1> column_up_to;
    std::array<std::array<Losses, chart_columns>, chart_rows> boxes;
  } chart;

  struct {
    Losses hit;
    Losses severe;
  } zones;

  struct {
    int highest_card;
    int copies;
    int basic_cards;
    int cards_a_man;
    int cards_a_figure;
    int tokens;
    std::array<int, 4> board;
    Losses loser;
    int retreat;
  } melee;
};

void declare_numbers(rules::Declarer& rule, Numbers& numbers);

std::vector<rules::Preset> presets();

}  // namespace sandtable::island

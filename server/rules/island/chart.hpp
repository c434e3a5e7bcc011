#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rules/core/parts.hpp"
#include "rules/island/numbers.hpp"

// Fire Points, and what a roll against them does.
namespace sandtable::island {

// All that decides a shot.
struct Shot {
  int men = 0;
  int casualty_figures = 0;
  int range = 0;
  bool at_hq = false;
};

rules::Sum fire_points(const Numbers& numbers, const Shot& shot);

// The same total, without the words.
int total_fire_points(const Numbers& numbers, const Shot& shot);

// The rolls from `least` to `most`, and what they do.
struct Box {
  int least;
  int most;
  Losses losses;
};

// The chart's row for so many Fire Points, or else the three zones. Each roll is in one of its boxes.
std::vector<Box> boxes_for(const Numbers& numbers, int points);

Losses losses_for(const Numbers& numbers, int points, int roll);

// In how many of the hundred rolls the target suffers.
int chance_of_harm(const Numbers& numbers, int points);

// The chart with its row lit and, after a roll, its box.
wire::Grid chart_grid(const Numbers& numbers, int points, std::optional<int> roll = {});

// The sum, the chart and the odds of each result.
wire::Preview shot_odds(const Numbers& numbers, const Shot& shot);

}  // namespace sandtable::island

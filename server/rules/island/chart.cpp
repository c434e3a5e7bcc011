#include "rules/island/chart.hpp"

#include <fmt/format.h>

#include "common/text.hpp"
#include "rules/island/divisions.hpp"

namespace sandtable::island {
namespace {

// House rules may leave a box with no roll in it.
void add_box(std::vector<Box>& boxes, int most, const Losses& losses) {
  const int least = boxes.empty() ? 1 : boxes.back().most + 1;
  if (least <= most) {
    boxes.push_back({least, most, losses});
  }
}

int row_for(const Numbers& numbers, int points) {
  const auto& from = numbers.chart.row_from;
  return static_cast<int>(std::ranges::find_if(from, [&](int least) { return points >= least; }) - from.begin());
}

std::vector<Box> boxes_of_row(const Numbers& numbers, int row) {
  std::vector<Box> boxes;
  boxes.reserve(chart_columns);
  for (int column = 0; column < chart_columns; ++column) {
    const int most = column + 1 < chart_columns ? numbers.chart.column_up_to[column] : 100;
    add_box(boxes, most, numbers.chart.boxes[row][column]);
  }
  return boxes;
}

std::vector<Box> three_zones(const Numbers& numbers, int points) {
  std::vector<Box> boxes;
  add_box(boxes, rules::chance_of(points / 2), numbers.zones.severe);
  add_box(boxes, rules::chance_of(points), numbers.zones.hit);
  add_box(boxes, 100, {});
  return boxes;
}

bool holds(const Box& box, int roll) {
  return box.least <= roll && roll <= box.most;
}

void add_chart_row(wire::Grid& grid, std::string heading, const std::vector<Box>& boxes, bool lit,
                   std::optional<int> roll) {
  wire::GridRow& row = *grid.add_rows();
  row.set_lit(lit);
  rules::add_heading(row, std::move(heading));

  for (const Box& box : boxes) {
    const auto& [killed, to_rally_zone, figures] = box.losses;
    const std::string text = box.losses.any() ? fmt::format("{}/{}/{}", killed, to_rally_zone, figures) : "–";
    rules::add_cell(row, text).set_lit(lit && roll && holds(box, *roll));
  }
}

int severity_of(const Losses& losses) {
  const int weight = 2 * losses.killed + losses.to_rally_zone + losses.casualty_figures;
  return std::min(weight, 2) + (weight >= 4 ? 1 : 0) + (weight >= 5 ? 1 : 0);
}

struct FireTerms {
  int men;
  int figures;
  int range;
  int hq;
};

FireTerms fire_terms(const Numbers& numbers, const Shot& shot) {
  const int stopped = std::min(shot.men, shot.casualty_figures * numbers.division.men_stopped_by_figure);
  return {
      .men = shot.men * numbers.fire.each_man,
      .figures = -stopped * numbers.fire.each_man,
      .range = shot.range * numbers.fire.each_area,
      .hq = shot.at_hq ? numbers.fire.in_hq : 0,
  };
}

}  // namespace

rules::Sum fire_points(const Numbers& numbers, const Shot& shot) {
  const FireTerms terms = fire_terms(numbers, shot);

  rules::Sum sum(counted(shot.men, "man", "men"), terms.men);
  sum.add(counted(shot.casualty_figures, "casualty figure"), terms.figures);
  sum.add("Range " + counted(shot.range, "area"), terms.range);
  sum.add("Target is in an HQ", terms.hq);
  return sum;
}

int total_fire_points(const Numbers& numbers, const Shot& shot) {
  const auto [men, figures, range, hq] = fire_terms(numbers, shot);
  return men + figures + range + hq;
}

std::vector<Box> boxes_for(const Numbers& numbers, int points) {
  if (points <= 0) {
    return {{1, 100, {}}};
  }
  return numbers.fire.method == FireMethod::chart ? boxes_of_row(numbers, row_for(numbers, points))
                                                  : three_zones(numbers, points);
}

Losses losses_for(const Numbers& numbers, int points, int roll) {
  const std::vector<Box> boxes = boxes_for(numbers, points);
  return std::ranges::find_if(boxes, [&](const Box& box) { return holds(box, roll); })->losses;
}

int chance_of_harm(const Numbers& numbers, int points) {
  int harmful = 0;
  for (const Box& box : boxes_for(numbers, points)) {
    harmful += box.losses.any() ? box.most - box.least + 1 : 0;
  }
  return harmful;
}

wire::Grid chart_grid(const Numbers& numbers, int points, std::optional<int> roll) {
  const bool by_chart = numbers.fire.method == FireMethod::chart;
  const std::vector<Box> boxes = boxes_for(numbers, points);

  wire::Grid grid;
  grid.set_role("chart");
  grid.set_title(by_chart ? "Casualty chart" : "Three zones");
  grid.set_caption("Killed / Rally Zone / casualty figures");

  wire::GridRow& rolls = *grid.add_rows();
  rules::add_heading(rolls, "FP");
  for (const Box& box : boxes) {
    rules::add_heading(rolls, fmt::format("{}–{}", box.least, box.most)).set_lit(roll && holds(box, *roll));
  }

  if (!by_chart) {
    add_chart_row(grid, std::to_string(points), boxes, true, roll);
    return grid;
  }
  for (int row = 0; row < chart_rows; ++row) {
    const int least = row + 1 < chart_rows ? numbers.chart.row_from[row] : 1;
    add_chart_row(grid, fmt::format("{}+", least), boxes_of_row(numbers, row), row == row_for(numbers, points), roll);
  }
  return grid;
}

wire::Preview shot_odds(const Numbers& numbers, const Shot& shot) {
  const rules::Sum sum = fire_points(numbers, shot);

  wire::Preview preview;
  preview.mutable_terms()->Add(sum.terms().begin(), sum.terms().end());
  preview.set_total_label("Fire Points");
  preview.set_total(std::to_string(std::max(sum.total(), 0)));
  if (sum.total() > 0) {
    *preview.mutable_grid() = chart_grid(numbers, sum.total());
  }

  for (const Box& box : boxes_for(numbers, sum.total())) {
    rules::add_outcome(preview, losses_text(box.losses), box.most - box.least + 1, severity_of(box.losses));
  }
  preview.set_out_of(100);
  preview.set_chance(chance_of_harm(numbers, sum.total()));
  return preview;
}

}  // namespace sandtable::island

#include "rules/snap_shot/nomograph.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/text.hpp"

namespace sandtable::snap_shot {
namespace {

void set_axis(wire::Axis& axis, std::string label) {
  axis.set_label(std::move(label));
  axis.set_most(100);
  axis.set_step(25);
}

void add_trace(wire::Diagram& diagram, const char* role, std::string label, const std::vector<Point>& points) {
  wire::Trace& trace = *diagram.add_traces();
  trace.set_role(role);
  trace.set_label(std::move(label));
  for (const Point point : points) {
    *trace.add_points() = to_wire(point);
  }
}

void add_range_line(wire::Diagram& diagram, const char* role, const Numbers& numbers, Volley volley) {
  std::vector<Point> points;
  for (const int dice : {1, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100}) {
    points.push_back({dice, nomograph_value(numbers, volley, dice)});
  }
  add_trace(diagram, role, fmt::format("{} in", volley.range), points);
}

}  // namespace

int nomograph_value(const Numbers& numbers, Volley volley, int dice) {
  const auto& chart = numbers.nomograph;
  const int above = dice * (volley.rounds + chart.offset) * std::max(0, chart.range - volley.range);
  const int below = (volley.rounds + chart.offset + 1) * chart.range;
  return std::max(chart.least, (2 * above + below) / (2 * below));
}

int volley_bonus(const Numbers& numbers, int rounds) {
  return numbers.volley.is_added ? rounds * rounds / numbers.volley.divisor : 0;
}

wire::Diagram nomograph_diagram(const Numbers& numbers, Volley volley, int combat_efficiency, std::optional<int> dice) {
  constexpr int guides = 4;

  wire::Diagram diagram;
  diagram.set_title(fmt::format("Nomograph: {} at {} in", counted(volley.rounds, "round"), volley.range));
  set_axis(*diagram.mutable_across(), "Dice");
  set_axis(*diagram.mutable_up(), "CE lost");

  for (int guide = 0; guide < guides; ++guide) {
    add_range_line(diagram, "guide", numbers, {volley.rounds, numbers.nomograph.range * guide / guides});
  }
  add_range_line(diagram, "main", numbers, volley);

  const int fatal = std::max(0, combat_efficiency - volley_bonus(numbers, volley.rounds));
  if (fatal <= nomograph_value(numbers, volley, 100)) {
    add_trace(diagram, "limit", "kills", {{0, fatal}, {100, fatal}});
  }

  if (dice) {
    const int value = nomograph_value(numbers, volley, *dice);
    add_trace(diagram, "reading", std::to_string(value), {{*dice, value}});
    diagram.set_text(fmt::format("Dice of {} read {}.", *dice, value));
  } else {
    diagram.set_text(fmt::format("Dice of 1 read {}, 50 read {}, and 100 read {}.", nomograph_value(numbers, volley, 1),
                                 nomograph_value(numbers, volley, 50), nomograph_value(numbers, volley, 100)));
  }
  return diagram;
}

}  // namespace sandtable::snap_shot

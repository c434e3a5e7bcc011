#include "rules/skirmish/winning.hpp"

#include <fmt/format.h>

#include "common/text.hpp"
#include "rules/skirmish/figures.hpp"

namespace sandtable::skirmish {

std::optional<Side> holder_of(const Field& field, const wire::Objective& objective) {
  const terrain::Enclosure ground(objective.outline());
  std::array<bool, 2> present{};
  for (const Figure& figure : field.figures()) {
    if (!figure.gone() && !is_down(figure) && ground.contains(point_of(figure))) {
      present.at(figure.side()) = true;
    }
  }

  if (present[0] == present[1]) {
    return std::nullopt;
  }
  return present[0] ? 0 : 1;
}

std::array<int, 2> victory_points(const Battlefield& battlefield, const Field& field) {
  std::array<int, 2> points{};
  for (const wire::Objective& objective : battlefield.table().objectives()) {
    if (const auto holder = holder_of(field, objective)) {
      points.at(*holder) += objective.points();
    }
  }
  return points;
}

wire::Result standing(const Battlefield& battlefield, const Field& field, const Losses& losses) {
  const std::array<int, 2> points = victory_points(battlefield, field);

  wire::Result result;
  result.set_points_unit("victory points");
  result.set_strength_unit(std::string(losses.unit));
  for (const Side side : rules::both_sides) {
    *result.add_sides() = rules::side_result(points[side], losses.lost[side], losses.at_start[side]);
  }

  // The shares are compared exactly, not as rounded percentages.
  const std::int64_t first_share = std::int64_t{losses.lost[0]} * losses.at_start[1];
  const std::int64_t second_share = std::int64_t{losses.lost[1]} * losses.at_start[0];

  if (points[0] != points[1]) {
    const Side winner = points[0] > points[1] ? 0 : 1;
    result.set_winner(winner);
    result.set_reason(fmt::format("{} to {}", counted(points[winner], "point"), points[rules::enemy_of(winner)]));
  } else if (first_share != second_share) {
    result.set_winner(first_share < second_share ? 0 : 1);
    result.set_reason(fmt::format("{} each, and the lighter losses", counted(points[0], "point")));
  } else {
    result.set_reason(fmt::format("{} each, and equal losses", counted(points[0], "point")));
  }
  return result;
}

bool end_if_wiped_out(const Battlefield& battlefield, Field& field, const Losses& losses, rules::Journal& journal) {
  const bool first_is_gone = figures_of_side(field, 0).empty();
  const bool second_is_gone = figures_of_side(field, 1).empty();
  if (!first_is_gone && !second_is_gone) {
    return false;
  }

  wire::Result result = standing(battlefield, field, losses);
  if (first_is_gone && second_is_gone) {
    result.clear_winner();
    result.set_reason("Neither side has a piece left.");
  } else {
    result.set_winner(first_is_gone ? 1 : 0);
    result.set_reason(fmt::format("{} has no piece left.", battlefield.name_of(first_is_gone ? 0 : 1)));
  }

  rules::declare_result(*field.mutable_ending(), battlefield.side_names(), std::move(result), journal);
  return true;
}

bool start_next_turn(const Battlefield& battlefield, Field& field, const Losses& losses, rules::Journal& journal) {
  const int limit = battlefield.numbers().turns;
  if (static_cast<int>(field.turn()) < limit) {
    field.set_turn(field.turn() + 1);
    journal.tell("turn", turn_text(battlefield, field));
    return true;
  }

  wire::Result result = standing(battlefield, field, losses);
  result.set_reason(fmt::format("After {}: {}.", counted(limit, "turn"), result.reason()));
  rules::declare_result(*field.mutable_ending(), battlefield.side_names(), std::move(result), journal);
  return false;
}

std::string turn_text(const Battlefield& battlefield, const Field& field) {
  return fmt::format("Turn {} of {}", field.turn(), battlefield.numbers().turns);
}

}  // namespace sandtable::skirmish

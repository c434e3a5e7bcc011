#include "rules/campaign/winning.hpp"

#include <fmt/format.h>

#include "common/text.hpp"
#include "rules/campaign/forces.hpp"

namespace sandtable::campaign {
namespace {

wire::SideResult fortunes_of(const War& war, Side side) {
  int full = 0;
  int left = 0;
  for (const Force& force : war.game.forces()) {
    if (force.side() == side) {
      full += war.numbers().force.strength;
      left += force.books().strength();
    }
  }
  return rules::side_result(points_of(war, side), full - left, full);
}

int strength_left(const wire::SideResult& fortunes) {
  return fortunes.strength_at_start() - fortunes.strength_lost();
}

// Why the side has lost outright, if it has.
std::optional<std::string> ruin_of(const War& war, Side side) {
  const RegionId base = war.theatre.bases.at(side);
  if (owner_of(war.game, base) != side) {
    return fmt::format("{} has lost its base, {}.", war.name_of(side), war.map().name(base));
  }
  if (forces_of(war.game, side).empty()) {
    return fmt::format("{} has no force left.", war.name_of(side));
  }
  return std::nullopt;
}

}  // namespace

int points_of(const War& war, Side side) {
  int points = 0;
  for (const RegionId region : war.headquarters(side).regions()) {
    points += war.map().area(region).points();
  }
  return points;
}

wire::Result standing(const War& war) {
  wire::Result result;
  result.set_points_unit("points");
  result.set_strength_unit("strength");
  for (const Side side : rules::both_sides) {
    *result.add_sides() = fortunes_of(war, side);
  }

  const std::array points{result.sides(0).points(), result.sides(1).points()};
  const std::array strength{strength_left(result.sides(0)), strength_left(result.sides(1))};
  const std::string level = counted(points[0], "point") + " each";

  if (points[0] != points[1]) {
    const Side winner = points[0] > points[1] ? 0 : 1;
    result.set_winner(winner);
    result.set_reason(fmt::format("{} to {}", counted(points.at(winner), "point"), points.at(rules::enemy_of(winner))));
  } else if (!std::ranges::all_of(war.game.forces(), &Force::has_books)) {
    result.set_reason(level + ", unless one side has more strength left");
  } else if (strength[0] != strength[1]) {
    result.set_winner(strength[0] > strength[1] ? 0 : 1);
    result.set_reason(level + ", and more strength left");
  } else {
    result.set_reason(level + ", and equal strength");
  }
  return result;
}

bool end_if_decided(Play& play) {
  const War war = play.war();
  const std::optional<std::string> firsts_ruin = ruin_of(war, 0);
  const std::optional<std::string> seconds_ruin = ruin_of(war, 1);
  wire::Result result = standing(war);

  if (firsts_ruin && seconds_ruin) {
    result.clear_winner();
    result.set_reason(fmt::format("{} {}", *firsts_ruin, *seconds_ruin));
  } else if (firsts_ruin || seconds_ruin) {
    result.set_winner(firsts_ruin ? 1 : 0);
    result.set_reason(firsts_ruin ? *firsts_ruin : *seconds_ruin);
  } else if (static_cast<int>(play.game.turn()) >= play.numbers().turns) {
    result.set_reason(fmt::format("After {}: {}.", counted(play.numbers().turns, "turn"), result.reason()));
  } else {
    return false;
  }

  rules::declare_result(*play.game.mutable_ending(), play.theatre.names, std::move(result), play.journal);
  return true;
}

std::string turn_text(const War& war) {
  return fmt::format("Turn {} of {}", war.game.turn(), war.numbers().turns);
}

}  // namespace sandtable::campaign

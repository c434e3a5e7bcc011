#include "bots/field/errand.hpp"

namespace sandtable::bots::field {

Errand::Errand(const Situation& situation, const Fighter& fighter)
    : situation_(situation),
      fighter_(fighter),
      ways_(situation.survey().ways_for(*fighter.figure)),
      entries_(ways_.entries_from(fighter.place.at)),
      objective_(situation.objective_of(fighter)) {
  if (!objective_) {
    to_enemy_ = distances_to_enemy();
  }

  to_go_ = distance_by(entries_, distances());
  if (objective_ && to_go_ > 0 && to_go_ < fighter.pace && situation.is_in(*objective_, fighter)) {
    to_go_ = 0;
  }

  // Two moves are kept in hand, for a bad draw or a fight on the way.
  const double moves_needed = 2 + static_cast<double>(to_go_) / fighter.pace;
  const double haste = objective_ ? std::min(1.0, moves_needed / (fighter.moves_left() + 1)) : 0;
  price_of_a_move_ = 0.06 + 0.25 * haste * haste;
  price_of_an_inch_ = price_of_a_move_ * inch / fighter.pace;
  reward_ = objective_ ? 0.04 + 0.8 / (1 + fighter.turns_left * fighter.turns_left) : 0;
}

// To those in sight or lately seen. With none, it searches the table, making for a new part of it every few turns.
Distances Errand::distances_to_enemy() const {
  constexpr std::uint32_t turns_a_search = 3;
  const std::uint32_t turn = situation_.field().turn();

  std::vector<Link> enemies;
  for (const Fighter& enemy : situation_.enemies_of(fighter_)) {
    if (!enemy.is_lost || enemy.figure->last_seen_in_turn() + turns_a_search > turn) {
      std::ranges::copy(ways_.entries_from(enemy.place.at), std::back_inserter(enemies));
    }
  }

  if (enemies.empty()) {
    const wire::Table& table = situation_.survey().battlefield.table();
    constexpr std::array<Point, 5> quarters{{{2, 2}, {1, 1}, {3, 1}, {3, 3}, {1, 3}}};
    const Point part = quarters.at(turn / turns_a_search % quarters.size());
    enemies = ways_.entries_from({table.width() * part.x / 4, table.depth() * part.y / 4});
  }
  return ways_.distances_from(enemies);
}

std::optional<Point> Errand::creep(const skirmish::Stride& stride) const {
  constexpr int stages = 8;
  const std::span<const Link> onward = is_at_station(entries_) ? ways_.links_of(entries_.front().station) : entries_;
  const auto next =
      std::ranges::min_element(onward, {}, [&](Link link) { return link.cost + to_go_from(link.station); });
  if (next == onward.end() || to_go_from(next->station) >= no_way) {
    return std::nullopt;
  }

  // Clambering over a wall may take a piece further than its allowance would.
  const Point from = fighter_.place.at;
  const Point towards = ways_.stations()[next->station].at;
  const Length base = situation_.survey().battlefield.numbers().base;
  const Length furthest = std::min(distance(from, towards), std::max(stride.reach(), base + base / 2));

  for (int stage = stages; stage > 0; --stage) {
    const Point to = along(from, towards, furthest * stage / stages);
    if (can_move(situation_, fighter_, stride, to)) {
      return to;
    }
  }
  return std::nullopt;
}

bool can_move(const Situation& situation, const Fighter& fighter, const skirmish::Stride& stride, Point to) {
  const skirmish::Battlefield& battlefield = situation.survey().battlefield;
  if (to == fighter.place.at) {
    return false;
  }

  // Finding a route is slow, and most moves would be within reach even in a straight line.
  const terrain::Walker walker = skirmish::walker_for(battlefield, situation.field(), *fighter.figure, stride.reach());
  const std::optional<Length> straight = battlefield.ground().straight_cost(walker, to);
  return (straight && *straight <= stride.reach()) ||
         skirmish::find_move(battlefield, situation.field(), *fighter.figure, stride, to);
}

}  // namespace sandtable::bots::field

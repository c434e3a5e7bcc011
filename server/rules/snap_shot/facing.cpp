#include "rules/snap_shot/facing.hpp"

#include <cmath>
#include <numbers>

#include "rules/core/parts.hpp"

namespace sandtable::snap_shot {

using skirmish::point_of;

std::string_view compass_name(int facing) {
  constexpr std::array names{"north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"};
  return names.at((facing + 22) / 45 % names.size());
}

bool must_pivot(const Numbers& numbers, const Figure& firer, const Figure& target) {
  if (point_of(firer) == point_of(target)) {
    return false;
  }

  const int turn = std::abs(bearing(point_of(firer), point_of(target)) - firer.facing());
  return std::min(turn, 360 - turn) > numbers.shot.free_pivot;
}

int watchful_facing(const Battle& battle, const Figure& man) {
  const auto distance_to = [&](const Figure& other) { return distance_squared(point_of(man), point_of(other)); };

  const Figure* nearest = nullptr;
  for (const PieceId id : skirmish::enemies_seen_by(battle.field(), man.side())) {
    const Figure& enemy = battle.man(id);
    if ((nearest == nullptr || distance_to(enemy) < distance_to(*nearest)) && battle.battlefield.sees(man, enemy)) {
      nearest = &enemy;
    }
  }
  return nearest != nullptr ? bearing(point_of(man), point_of(*nearest)) : man.facing();
}

wire::Mark front_arc(const Numbers& numbers, const Figure& man) {
  constexpr Length drawn_length = 5 * inch;

  const auto end_at = [&](int degrees) {
    const double radians = degrees * std::numbers::pi / 180;
    return point_of(man) + Point{static_cast<Length>(std::lround(std::sin(radians) * drawn_length)),
                                 static_cast<Length>(std::lround(-std::cos(radians) * drawn_length))};
  };
  const int free = numbers.shot.free_pivot;
  return rules::make_mark("arc", {end_at(man.facing() - free), point_of(man), end_at(man.facing() + free)});
}

}  // namespace sandtable::snap_shot

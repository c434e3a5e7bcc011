#include "bots/field/gunnery.hpp"

namespace sandtable::bots::field {

Gunnery::Gunnery(const wire::Table& table, int weapons, const Chance& chance, const Harm& harm)
    : ranges_(distance({}, {table.width(), table.depth()}) / inch + 2) {
  for (int weapon = 0; weapon < weapons; ++weapon) {
    for (int range = 0; range < ranges_; ++range) {
      by_range_.push_back({chance({weapon, range}), harm(weapon, range) / 100});
    }
  }

  const int plain = chance({});
  for (int pose = 0; pose < pose_count; ++pose) {
    firer_.at(pose) = chance({.firer_pose = pose}) - plain;
    target_.at(pose) = chance({.target_pose = pose}) - plain;
  }
  cover_ = chance({.cover = true}) - plain;
  rested_ = chance({.rested = true}) - plain;
  moved_ = chance({.moved = true}) - plain;
}

}  // namespace sandtable::bots::field

#pragma once

#include <algorithm>
#include <array>
#include <functional>
#include <vector>

#include "bots/field/sightlines.hpp"

namespace sandtable::bots::field {

// What a shot depends on in any of the systems.
struct Circumstances {
  // The place of a weapon, or of a type of unit, in its system's list, from 0.
  int weapon = 0;

  // Whole inches.
  int range = 0;

  // As from `pose_index`.
  int firer_pose = 0;
  int target_pose = 0;

  bool cover = false;
  bool rested = false;
  bool moved = false;
};

inline state::Pose pose_at(int index) {
  return static_cast<state::Pose>(state::POSE_STANDING + index);
}

// A system's sums as tables, for weighing many shots quickly. Its terms are found by asking the rules with one
// circumstance changed at a time, so they follow the house rules.
class Gunnery {
 public:
  // The total of the rules' sum, and the share of a whole piece that a hit costs.
  using Chance = std::function<int(const Circumstances&)>;
  using Harm = std::function<double(int weapon, int range)>;

  Gunnery(const wire::Table& table, int weapons, const Chance& chance, const Harm& harm);

  // It may be below 0 or above 100.
  int total(const Circumstances& shot) const {
    return at_range(shot).chance + firer_[shot.firer_pose] + target_[shot.target_pose] + (shot.cover ? cover_ : 0) +
           (shot.rested && shot.firer_pose != 0 ? rested_ : 0) + (shot.moved ? moved_ : 0);
  }

  // On average, as a share of a whole piece.
  double harm(const Circumstances& shot) const {
    return std::clamp(total(shot), 0, 100) * at_range(shot).harm_a_percent;
  }

  // How much the pose takes off the enemy's chance.
  int protection(int pose) const { return -target_[pose]; }

 private:
  struct AtRange {
    int chance = 0;
    double harm_a_percent = 0;
  };

  const AtRange& at_range(const Circumstances& shot) const { return by_range_[shot.weapon * ranges_ + shot.range]; }

  int ranges_;
  std::vector<AtRange> by_range_;
  std::array<int, pose_count> firer_{};
  std::array<int, pose_count> target_{};
  int cover_ = 0;
  int rested_ = 0;
  int moved_ = 0;
};

}  // namespace sandtable::bots::field

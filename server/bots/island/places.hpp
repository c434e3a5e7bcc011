#pragma once

#include "bots/island/survey.hpp"

namespace sandtable::island::bot {

// What each place on the map is worth to a division of the surveying side.
class Places {
 public:
  explicit Places(const Survey& survey);

  // For standing in an area that holds no enemy. Area 0 is the reserve.
  double value(const Stand& stand, AreaId area) const;

  // For going into an enemy's area, to be fired at and then to fight.
  double attack_value(const Stand& stand, const Stand& enemy) const;

 private:
  // An HQ that draws divisions to it.
  struct Goal {
    AreaId hq;
    double prize;
    const Stand* garrison;

    // The friend who is nearest to it, if any is on the map.
    PieceId nearest;
    int nearest_steps;
  };

  // An enemy who can fire, and the harm of the two best shots that he has already.
  struct Gun {
    const Stand* stand;
    PieceId best_target = 0;
    double best = 0;
    double second_best = 0;
  };

  Goal goal_at(AreaId hq) const;
  Gun gun_of(const Stand& enemy) const;
  double threat_to(AreaId hq) const;

  double pull(const Stand& stand, AreaId area) const;
  double field_of_fire(const Stand& stand, AreaId area) const;
  double exposure(const Stand& stand, AreaId area) const;

  const Survey& survey_;
  std::vector<Goal> goals_;
  std::vector<Gun> guns_;
};

}  // namespace sandtable::island::bot

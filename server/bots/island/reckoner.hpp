#pragma once

#include <vector>

#include "rules/island/battle.hpp"
#include "rules/island/chart.hpp"

namespace sandtable::island::bot {

// The state of a division's men, real or foreseen.
struct Condition {
  int men = 0;
  int in_rally_zone = 0;
  int figures = 0;
  bool suppressed = false;
};

Condition condition_of(const Division& division);

// What a division is worth to its side, in men. Every gain and loss is reckoned in this unit.
double strength_of(const Condition& condition);

// The odds that a club member carries in his head, worked out once from a game's house rules.
class Reckoner {
 public:
  explicit Reckoner(const Theatre& theatre);

  Condition after(Condition before, const Losses& losses) const;

  // 0 for a shot that cannot be fired.
  int points_of(const Condition& firer, int range, bool at_hq) const;

  // What a shot of so many Fire Points may do, and the strength that it takes on average from a fresh division.
  const std::vector<Box>& boxes(int points) const { return boxes_.at(points); }
  double harm(int points) const { return harm_.at(points); }

  // That the first wins a melee with the second, from 0 to 1.
  double melee_chance(const Condition& own, const Condition& enemy) const;

  // The moves that a division offshore needs to reach an area.
  int steps_from_sea(AreaId area) const { return from_sea_.at(area); }

 private:
  double board_after(double strikes) const;

  const Numbers& numbers_;

  // By Fire Points.
  std::vector<std::vector<Box>> boxes_;
  std::vector<double> harm_;

  // By successful strikes.
  std::vector<int> board_;

  // By area.
  std::vector<int> from_sea_;
};

inline double chance_of(const Box& box) {
  return (box.most - box.least + 1) / 100.0;
}

}  // namespace sandtable::island::bot

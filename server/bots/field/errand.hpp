#pragma once

#include "bots/field/situation.hpp"
#include "rules/skirmish/moving.hpp"

namespace sandtable::bots::field {

// Where a piece is bound, and how much that matters: its objective or, with none, the enemy.
class Errand {
 public:
  Errand(const Situation& situation, const Fighter& fighter);

  const Ways& ways() const { return ways_; }
  const std::vector<Link>& entries() const { return entries_; }

  // From where the piece is, and from a station.
  Length to_go() const { return to_go_; }
  Length to_go_from(int station) const { return distances()[station]; }

  // What one move towards it is worth, as a share of a whole piece. It rises as time runs out.
  double price_of_a_move() const { return price_of_a_move_; }

  double value_at(Length to_go) const { return to_go == 0 ? reward_ : -price_of_an_inch_ * to_go / inch; }

  // A legal move towards the next station on the way, for a piece that cannot get as far as that.
  std::optional<Point> creep(const skirmish::Stride& stride) const;

 private:
  const Distances& distances() const { return objective_ ? ways_.to_objective(*objective_) : to_enemy_; }
  Distances distances_to_enemy() const;

  const Situation& situation_;
  const Fighter& fighter_;
  const Ways& ways_;
  std::vector<Link> entries_;
  std::optional<int> objective_;
  Distances to_enemy_;
  Length to_go_ = 0;
  double price_of_a_move_ = 0;
  double price_of_an_inch_ = 0;

  // For being there.
  double reward_ = 0;
};

// Whether the rules allow the move.
bool can_move(const Situation& situation, const Fighter& fighter, const skirmish::Stride& stride, Point to);

}  // namespace sandtable::bots::field

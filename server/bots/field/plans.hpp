#pragma once

#include "bots/field/errand.hpp"
#include "bots/field/outlook.hpp"

namespace sandtable::bots::field {

// How a system's play differs from another's.
struct Style {
  // What the enemy's fire counts for, and the piece's own at its next go, beside a shot taken now.
  double caution = 0.45;
  double foresight = 0.5;

  // What it costs to stand beside a friend, where one attack may catch both.
  double bunching = 0;

  // How many places are weighed for each number of moves.
  std::size_t places = 8;

  bool has_poses = true;

  // Otherwise a pose takes an action of its own.
  bool move_ends_in_any_pose = true;

  // Its fire is a step of its own, so moving costs it no shot.
  bool fires_after_moving = false;
};

// What a piece may still do in its go.
struct Go {
  int actions = 1;

  // For one move in the pose that it is in.
  skirmish::Stride stride;
  bool may_move = true;
  bool may_pose = true;

  // The most attacks that it may still make, and what each is worth beside the one before.
  int attacks = 1;
  double next_attack = 0;

  // The value of its best attack from where it is, if it stays and if it is to move.
  double attack_here = 0;
  double attack_here_then_move = 0;
};

// A way to spend the rest of a go. Only its first step is ordered, and then the piece thinks again.
struct Plan {
  enum class Step { wait, attack, attack_then_move, move, pose, climb };

  Step first = Step::wait;

  // Where and how the piece ends.
  Point to;
  state::Pose pose = state::POSE_STANDING;

  double value = 0;
};

// The best first. One of them is to wait. A move among them may yet prove illegal.
std::vector<Plan> plans_for(const Situation& situation, const Fighter& fighter, const Go& go, const Style& style,
                            Random& random);

}  // namespace sandtable::bots::field

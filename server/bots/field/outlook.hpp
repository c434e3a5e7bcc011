#pragma once

#include "bots/field/situation.hpp"

// The fire that a piece could give and would take. All of it is measured as shares of a whole piece.
namespace sandtable::bots::field {

struct Outlook {
  // Its best shot, if it stays still and if it has moved.
  double shot = 0;
  double shot_on_the_move = 0;

  double threat = 0;
};

// If the piece were at that place, for each pose.
std::array<Outlook, pose_count> outlooks_at(const Situation& situation, const Fighter& fighter,
                                            const terrain::Place& place);

struct Target {
  const Fighter* enemy = nullptr;
  Circumstances shot;
  double value = 0;
};

// Those that the rules let the piece fire at from where it is, the best first. Some may be out of range.
std::vector<Target> targets_of(const Situation& situation, const Fighter& fighter, bool moved);

}  // namespace sandtable::bots::field

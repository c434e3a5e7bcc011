#pragma once

#include "bots/field/plans.hpp"

// What the rules of thumb pass over, and a look ahead may find to be right: to leave a firefight for an objective, or
// to sit in one out of sight.
namespace sandtable::bots::field {

// For each objective that the piece could still reach, a move towards it or to its safest place. One may prove
// illegal. A piece that `would_wait` is given no move in an objective where it is safe already.
std::vector<Plan> gambits_for(const Situation& situation, const Fighter& fighter, const Go& go, bool would_wait);

}  // namespace sandtable::bots::field

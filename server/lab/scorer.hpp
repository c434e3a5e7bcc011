#pragma once

#include <map>
#include <vector>

#include "lab/tally.hpp"
#include "rules/core/rules.hpp"

namespace sandtable::lab {

// Keeps the tally of one game as it is played.
class Scorer {
 public:
  void count_order(const std::vector<state::Blow>& blows);

  // One of a campaign's. Its blows are left out, since each rule system counts damage in its own unit.
  void count_battle(Count orders);

  // `swapped`: the study's first bot played the second side.
  Tally finish(const rules::Progress& end, bool swapped);

 private:
  void count_blow(const state::Blow& blow);

  Tally tally_;
  std::map<rules::PieceId, Count> hits_taken_;
};

}  // namespace sandtable::lab

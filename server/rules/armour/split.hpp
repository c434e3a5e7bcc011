#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "rules/armour/numbers.hpp"
#include "rules/core/dice.hpp"
#include "rules/core/parts.hpp"

// The arithmetic of splitting an Impact Percentage. It needs no table.
namespace sandtable::armour::impact {

using Split = std::vector<int>;

// The largest part that so much IP allows.
int largest_part(const Numbers& numbers, int impact_percentage);

// As few parts as can be, the largest first: 180 is 100 + 80.
Split safest_split(const Numbers& numbers, int impact_percentage);

// The safest split, and then even ones into more parts.
std::vector<Split> usual_splits(const Numbers& numbers, int impact_percentage);

// "100 + 80".
std::string split_text(const Split& split);

rules::Sum chance_to_hit(const Numbers& numbers, int part, bool cover);

int hits_scored(const Numbers& numbers, rules::Zone zone);

// A part, and how many units it may fall on. A swath draws each of them before it draws any again.
struct PartAtOdds {
  int size = 0;
  int in_open = 0;
  int in_cover = 0;
};

// The ways to score each number of hits, from none up. They are exact while their sum fits a preview's `out_of`, which
// it does for seven aimed parts at the book's numbers. Past that they are rounded, by less than one in a million.
using HitOdds = std::vector<std::uint64_t>;

HitOdds odds_of_hits(const Numbers& numbers, const std::vector<PartAtOdds>& parts);

double average_hits(const HitOdds& odds);

// "1 to 4 hits".
std::string spread_text(const HitOdds& odds);

// `fatal_hits` would destroy the target, if there is only one.
void show_hits(wire::Preview& preview, const HitOdds& odds, std::optional<int> fatal_hits);

// The terms of a split at one target, or at units that all have the same cover.
void show_terms(wire::Preview& preview, const Numbers& numbers, const Split& split, bool cover);

}  // namespace sandtable::armour::impact

#pragma once

#include <span>
#include <string>

#include "record/archive.hpp"
#include "wire/record.pb.h"

namespace sandtable::record {

// The chances of doing at least so well, and at least so badly. Both count doing exactly so.
struct Tails {
  double as_well = 0;
  double as_badly = 0;
};

// Exact, for attacks that are rolled apart, each with its own chance from 0 to 1.
Tails tails_of(std::span<const double> chances, int hits);

std::string verdict_on(std::span<const double> chances, int hits);

// A blow that fell on a friend is left out, since a hit is then no good luck.
wire::Luck luck_of(std::span<const state::Blow> blows);

// Of the blows that stand, and that the audience knows of.
wire::Luck read_luck(const Archive& archive, rules::Audience audience);

}  // namespace sandtable::record

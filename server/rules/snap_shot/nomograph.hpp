#pragma once

#include <optional>

#include "rules/snap_shot/numbers.hpp"
#include "wire/diagram.pb.h"

// The chart that gives a wound from the rounds, the range and a roll of the dice.
namespace sandtable::snap_shot {

struct Volley {
  int rounds = 1;

  // Whole inches.
  int range = 0;
};

int nomograph_value(const Numbers& numbers, Volley volley, int dice);

// N²/4, which is added to the nomograph's value.
int volley_bonus(const Numbers& numbers, int rounds);

// The volley's line among those of other ranges, the value that would kill a man with so much CE, and any roll.
wire::Diagram nomograph_diagram(const Numbers& numbers, Volley volley, int combat_efficiency,
                                std::optional<int> dice = {});

}  // namespace sandtable::snap_shot

#pragma once

#include <string_view>

#include "common/length.hpp"
#include "rules/core/journal.hpp"

namespace sandtable::rules {

// What an attack on one piece promised, and what it did. Each side of a melee makes one.
struct Attack {
  std::string_view weapon;
  std::string_view unit;
  double chance = 0;
  double expected_loss = 0;
  bool hit = false;
  int loss = 0;
};

inline constexpr std::string_view melee_weapon = "Melee";

struct Party {
  Side side = 0;
  PieceId piece = 0;
};

state::Blow make_blow(Party attacker, Party target, const Attack& attack, Point at, bool killed);

}  // namespace sandtable::rules

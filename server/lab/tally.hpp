#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "common/length.hpp"

namespace sandtable::lab {

using Count = std::int64_t;

struct SideTally {
  Count wins = 0;
  Count points = 0;
  Count strength_lost = 0;
  Count strength_at_start = 0;
};

struct WeaponTally {
  Count attacks = 0;
  Count hits = 0;
  Count damage = 0;
  Count kills = 0;
};

// A game that had no result.
struct Failure {
  int game = 0;
  std::string cause;
};

// A square inch of the table, by its north-west corner in inches.
using Square = std::pair<int, int>;

// What some games came to. It holds only whole numbers, so the order in which games are added does not matter, and it
// does not grow with their number.
struct Tally {
  // Those that had a result.
  Count games = 0;
  Count draws = 0;
  Count orders = 0;
  Count melees = 0;

  // In campaigns, whose orders include those of their battles.
  Count battles = 0;
  std::array<SideTally, 2> sides{};

  // In the order that the study names the bots, whichever side they played.
  std::array<Count, 2> wins_of_bot{};

  std::map<int, Count> games_by_turns;
  std::map<std::string, WeaponTally> weapons;

  // The pieces that were killed, and the hits that they had taken. Hits on survivors are left out.
  Count killed = 0;
  Count hits_on_killed = 0;

  // By the side of those who fell.
  std::map<Square, std::array<Count, 2>> fallen;

  std::string damage_unit;
  std::string strength_unit;
  std::string points_unit;

  // Only the first few are listed.
  Count failed = 0;
  std::vector<Failure> failures;

  void add(const Tally& other);
};

}  // namespace sandtable::lab

#pragma once

#include <string>

#include "rules/armour/aim.hpp"

// What the incremental and reaction methods share: a unit's fire is one roll, on one target.
namespace sandtable::armour {

// What a roll does to its target.
struct Harm {
  Sheet after;

  // As an outcome, and as it follows the unit's name in the log: "Token lost" and "loses a token".
  std::string label;
  std::string deed;

  // As in wire::Outcome. 0 is no harm.
  int severity = 0;
};

void add_harm(wire::Preview& preview, const Numbers& numbers, const Harm& harm);

// The sum and the outcomes of fire from one sheet at another.
using ShotOdds = wire::Preview (*)(const Numbers& numbers, const Sheet& firer, const Sheet& target, bool cover);

wire::Preview ask_one_roll(const Battle& battle, Form& form, PieceId firer, ShotOdds odds, const Appraisal& appraise);

// Reads the order and opens fire. Gives the unit that the roll falls on.
PieceId aim_one_roll(Play& play, Form& form, const Appraisal& appraise);

// What a roll does, and what the method counts as a loss from one sheet to the next.
struct Effect {
  std::function<Harm(int roll)> harm_of;
  std::string_view unit;
  int (*loss)(const Sheet& before, const Sheet& after);
};

// Has the target suffer the harm, which came of one of the effect's hundred rolls.
void take_harm(Play& play, PieceId firer, PieceId target, const Harm& harm, const Effect& effect);

}  // namespace sandtable::armour

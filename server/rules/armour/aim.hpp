#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "rules/armour/battle.hpp"
#include "rules/core/parts.hpp"

// Whom a unit can fire at and whom its fire falls on, whatever the method.
namespace sandtable::armour {

struct Aim {
  PieceId firer = 0;

  // The one aimed at, or all that are in the swath.
  std::vector<PieceId> targets;
  std::optional<Point> swath;
};

// The target is in range and in sight.
bool can_fire_at(const Battle& battle, PieceId firer, PieceId target);

std::vector<PieceId> targets_of(const Battle& battle, PieceId firer);

// The badge and chance that a possible target wears.
using Appraisal = std::function<rules::Option(const Battle& battle, PieceId firer, PieceId target)>;

// For a roll to hit.
rules::Option chance_badge(const rules::Sum& chance);

Aim read_target(const Battle& battle, Form& form, PieceId firer, const Appraisal& appraise, std::string hint);

// Asks for a target or, with swath fire, for a point.
Aim read_aim(const Battle& battle, Form& form, PieceId firer, const Appraisal& appraise);

// Adds the title, the marks and the button to a preview of the odds.
void show_aim(wire::Preview& preview, const Battle& battle, const Aim& aim, const Appraisal& appraise);

// Turns the firer to his aim, and announces a swath.
void open_fire(Play& play, const Aim& aim);

// The unit that the next roll falls on. `undrawn` holds those not drawn yet, and is filled again when it is empty.
PieceId draw_target(Play& play, const Aim& aim, rules::Bag& undrawn);

// Rolls in three zones, and tells of it.
rules::Zone roll_to_hit(Play& play, PieceId firer, PieceId target, const rules::Sum& chance);

}  // namespace sandtable::armour

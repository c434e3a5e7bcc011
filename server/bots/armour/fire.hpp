#pragma once

#include "bots/field/shortlist.hpp"
#include "rules/armour/battle.hpp"

// How a battalion fires, in each of the three methods.
namespace sandtable::bots::armour {

namespace book = sandtable::armour;

// For fresh units.
field::Gunnery gunnery_of(const skirmish::Battlefield& battlefield, const book::Numbers& numbers);

// Each is a share of a fresh unit's.
double strength_of(const book::Numbers& numbers, const book::Sheet& sheet);
double firepower_of(const book::Numbers& numbers, const book::Sheet& sheet);

// Lists nothing if it has no target.
void list_fire(field::Shortlist& list, const book::Battle& battle, const field::Situation& situation,
               const field::Fighter& unit);

}  // namespace sandtable::bots::armour

#pragma once

#include <string>

#include "rules/snap_shot/battle.hpp"

// Which way a man looks, in whole degrees clockwise from north.
namespace sandtable::snap_shot {

// The nearest of the eight points: "north-east".
std::string_view compass_name(int facing);

// The target is further round than he can turn for nothing.
bool must_pivot(const Numbers& numbers, const Figure& firer, const Figure& target);

// Towards the nearest enemy that he can see or, with none, as he faces now.
int watchful_facing(const Battle& battle, const Figure& man);

// The wedge in which he fires without a pivot.
wire::Mark front_arc(const Numbers& numbers, const Figure& man);

}  // namespace sandtable::snap_shot

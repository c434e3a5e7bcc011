#pragma once

#include "rules/armour/battle.hpp"
#include "wire/view.pb.h"

namespace sandtable::armour {

wire::View view_around_figures(const Battle& battle, rules::Audience audience);
void draw_figure(wire::View& view, const Battle& battle, const Unit& unit);

}  // namespace sandtable::armour

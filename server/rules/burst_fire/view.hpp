#pragma once

#include "rules/burst_fire/battle.hpp"
#include "wire/view.pb.h"

namespace sandtable::burst_fire {

wire::View view_around_figures(const Battle& battle, rules::Audience audience);
void draw_figure(wire::View& view, const Battle& battle, const Figure& man);

}  // namespace sandtable::burst_fire

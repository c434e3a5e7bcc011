#pragma once

#include "rules/core/packed_view.hpp"
#include "rules/snap_shot/battle.hpp"
#include "wire/view.pb.h"

namespace sandtable::snap_shot {

wire::View view_around_figures(const Battle& battle, rules::Audience audience);
void draw_figure(wire::View& view, const Battle& battle, const Figure& man);

// What the drawing of a man takes from the deck.
void add_card_facts(rules::Facts& facts, const Battle& battle, const Figure& man);

}  // namespace sandtable::snap_shot

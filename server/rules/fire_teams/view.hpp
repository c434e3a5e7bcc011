#pragma once

#include "rules/core/packed_view.hpp"
#include "rules/fire_teams/battle.hpp"
#include "wire/view.pb.h"

namespace sandtable::fire_teams {

wire::View view_around_figures(const Battle& battle, rules::Audience audience);
void draw_figure(wire::View& view, const Battle& battle, const Figure& man);

void draw_cards(wire::View& view, const Battle& battle);
void add_card_facts(rules::Facts& facts, const Game& game);

}  // namespace sandtable::fire_teams

#pragma once

#include "rules/island/battle.hpp"

// The last two steps of a card. Neither bears on the other, so they are played as one.
namespace sandtable::island {

inline constexpr std::string_view rally_verb = "rally";
inline constexpr std::string_view remove_figure_verb = "remove-figure";

// What the card still allows, of what the side has to take back.
int men_to_rally(const Battle& battle);
int figures_to_remove(const Battle& battle);

bool can_rally(const Battle& battle);

void add_rally_offers(Offers& offers, const Battle& battle);

wire::Preview ask_rally(const Battle& battle, Form& form);
void apply_rally(Play& play, Form& form);

wire::Preview ask_remove_figure(const Battle& battle, Form& form);
void apply_remove_figure(Play& play, Form& form);

}  // namespace sandtable::island

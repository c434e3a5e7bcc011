#pragma once

#include "rules/island/battle.hpp"

namespace sandtable::island {

inline constexpr std::string_view auto_play_verb = "auto";

inline Side side_to_play(const Game::Melee& melee) {
  return melee.strike() == 0 ? melee.striker() : rules::enemy_of(melee.striker());
}

// Choosing which of several contacts is fought next.
wire::Preview ask_fight(const Battle& battle, Form& form);
void apply_fight(Play& play, Form& form);

void begin_melee(Play& play, AreaId area);

void add_melee_offers(Offers& offers, const Battle& battle, Side side);

// A strike or an answer.
wire::Preview ask_melee_card(const Battle& battle, Form& form);
void apply_melee_card(Play& play, Form& form);

// "Play my cards for me".
wire::Preview ask_auto_play(const Battle& battle, Form& form);
void apply_auto_play(Play& play, Form& form);

// Plays one card that leaves no choice or is left to the server, or decides the melee when all are played.
// False when a player must choose.
bool fight_on_if_no_choice(Play& play);

}  // namespace sandtable::island

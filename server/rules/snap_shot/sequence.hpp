#pragma once

#include <optional>

#include "rules/snap_shot/battle.hpp"

// Whose go it is: one deck, in which each man has his own cards.
namespace sandtable::snap_shot {

// Nothing while the sides set up, or once the game is over.
std::optional<Side> acting_side(const Game& game);

// While a side acts.
const Figure& man_drawn(const Battle& battle);

// The cards of every man who is alive.
rules::Bag whole_deck(const Battle& battle);

inline bool is_card_used(const Game& game) {
  return game.use() != Game::USE_UNSPECIFIED;
}

// The man that the order is for. Refuses any but the man drawn.
const Figure& ordered_man(const Battle& battle, const Form& form);

// The same, and refuses if he has used his card.
const Figure& able_man(const Battle& battle, const Form& form);

skirmish::Losses losses_of(const Battle& battle);

// Nobody's card is in play any longer.
void stand_down(Game& game);

// Ends the card in play, if there is one, and draws the next or ends the game.
void next_card(Play& play);

wire::Preview ask_done(const Battle& battle, Form& form);
void apply_done(Play& play, Form& form);

}  // namespace sandtable::snap_shot

#pragma once

#include <optional>
#include <string>

#include "rules/burst_fire/battle.hpp"

// Whose go it is: the deck, the squad that its card activates, and each man's actions.
namespace sandtable::burst_fire {

// Nothing while the sides set up, or once the game is over.
std::optional<Side> acting_side(const Game& game);

// The first man of his squad or, when squads act together, of his side, whether or not he is still on the table.
PieceId card_of(const Battle& battle, const Figure& man);

// His card is in play.
bool is_activated(const Battle& battle, const Figure& man);

// While a side acts: "Squad 2" or, when squads act together, the side's name.
std::string acting_squad(const Battle& battle);

// A card for each squad that has a man left.
rules::Bag whole_deck(const Battle& battle);

// The men who have an action left, and then those who can only choose how their move ends.
std::vector<PieceId> men_to_act(const Battle& battle);

bool has_whole_activation(const Battle& battle, PieceId man);

// His weapon ran empty in an earlier activation.
bool must_reload(const Battle& battle, PieceId man);

bool may_move(const Battle& battle, PieceId man);

// The man that the order is for. Refuses one who is not of the acting squad, or is down.
const Figure& squad_man(const Battle& battle, const Form& form);

// The same, and refuses one who has no action left, or must reload first.
const Figure& able_man(const Battle& battle, const Form& form);

void spend_actions(Play& play, PieceId man, int actions);

// Takes his first action.
void reload(Play& play, PieceId man);

// He is out, or has withdrawn.
void take_off_table(Play& play, PieceId man);

skirmish::Losses losses_of(const Battle& battle);

// Nobody is activated any longer.
void stand_down(Game& game);

// Draws cards until a squad has something to decide, or the game ends.
void activate_next_squad(Play& play);

// After any order: ends the game or the activation if it is over.
void carry_on(Play& play);

wire::Preview ask_done(const Battle& battle, Form& form);
void apply_done(Play& play, Form& form);

}  // namespace sandtable::burst_fire

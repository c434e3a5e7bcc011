#pragma once

#include <optional>

#include "rules/island/battle.hpp"

// The steps of a card, and the passing of turns.
namespace sandtable::island {

// None once the game is over.
std::optional<Side> awaited_side(const Game& game);

// Refuses the order unless the game is at that step and waits for the order's side.
void require_step(const Battle& battle, const Form& form, Game::WaitingCase step);

void require_no_piece(const Form& form);

// An offer to the awaited side. It goes stale when the step ends, or when `changes` does.
wire::Offer step_offer(const Battle& battle, wire::OfferKind kind, std::string_view verb, std::string label,
                       PieceId piece = 0, int changes = 0);

// What the awaited side is to do: "choose a card".
std::string task_of(const Battle& battle);

void start_first_turn(Play& play);

// Leaves the step of the card that the game is at.
void next_step(Play& play);

// Goes on until a player has a choice to make. It looks only at what both sides know.
void carry_on(Play& play);

wire::Preview ask_done(const Battle& battle, Form& form);
void apply_done(Play& play, Form& form);
wire::Offer done_offer(const Battle& battle);

}  // namespace sandtable::island

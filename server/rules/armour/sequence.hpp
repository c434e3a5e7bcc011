#pragma once

#include <optional>
#include <vector>

#include "rules/armour/battle.hpp"
#include "rules/skirmish/winning.hpp"

// Each side has half of a turn: it moves, the other side fires, it fires, and damage is assessed.
namespace sandtable::armour {

// None while the sides set up, or once the game is over.
std::optional<Side> acting_side(const Game& game);

inline bool is_moving(const Game& game) {
  return game.step() == Game::STEP_MOVE;
}

std::vector<PieceId> units_to_act(const Battle& battle);

// The unit that the order is for. Each refuses one that cannot do so now.
PieceId moving_unit(const Battle& battle, const Form& form);
PieceId firing_unit(const Battle& battle, const Form& form);

skirmish::Losses losses_of(const Battle& battle);

// Clears the step that was waiting.
void stand_down(Game& game);

void start_first_half(Play& play);

// After a unit has fired: ends the game, or the step, if nothing is left of it.
void carry_on_firing(Play& play);

wire::Preview ask_done(const Battle& battle, Form& form);
void apply_done(Play& play, Form& form);

}  // namespace sandtable::armour

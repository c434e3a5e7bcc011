#pragma once

#include <optional>

#include "rules/fire_teams/battle.hpp"

// Whose go it is: turns, phases, cards, the free reaction, and each man's actions.
namespace sandtable::fire_teams {

// Nothing while the sides set up, or once the game is over.
std::optional<Side> acting_side(const Game& game);

// The free reaction waits for its first order, which chooses the team.
inline bool is_choosing_team(const Game& game) {
  return game.has_reaction() && game.reaction().team() == 0;
}

// Several only when they act together, and none while one is being chosen.
std::vector<std::uint32_t> acting_teams(const Game& game);

// "Team 2", or "Teams 1 and 3".
std::string acting_teams_name(const Game& game);

// His team acts now, or may be chosen to.
bool is_activated(const Game& game, const Figure& man);

// The men who have an action left, with the one likeliest to be wanted first.
std::vector<PieceId> men_to_act(const Battle& battle);

// The man that the order is for. Refuses one who has no action now.
const Figure& activated_man(const Battle& battle, const Form& form);

// The same, and refuses one who is down.
const Figure& able_man(const Battle& battle, const Form& form);

// The same, and refuses one who has attacked in this activation.
const Figure& attacking_man(const Battle& battle, const Form& form);

// Every order for a man starts with one of these, before it tells anything.
void spend_actions(Play& play, PieceId man, int actions);
void spend_moving(Play& play, PieceId man, int actions);
void spend_attacking(Play& play, PieceId man);

skirmish::Losses losses_of(const Battle& battle);

// Nobody is activated any longer.
void stand_down(Game& game);

void start_first_phase(Play& play);

// After any order: ends the game or the activation if it is over.
void carry_on(Play& play);

wire::Preview ask_done(const Battle& battle, Form& form);
void apply_done(Play& play, Form& form);

}  // namespace sandtable::fire_teams

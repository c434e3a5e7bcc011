#pragma once

#include <string>

#include "rules/fire_teams/battle.hpp"

// Each side's action deck, and the one secret of these rules: the cards that it has drawn and not yet played.
namespace sandtable::fire_teams {

inline constexpr std::uint32_t no_action = 0;

// "Team 2" or "No action".
std::string card_name(std::uint32_t card);

rules::Bag whole_deck(const Battle& battle, Side side);

// The side draws the cards of its phase.
void draw_cards(Play& play, Side side);

// Shows the side's next card, and gives the team that it activates, or `no_action`.
std::uint32_t play_card(Play& play, Side side);

// Mixes the held cards back into the bag, so that what is left could be worked out from the cards played.
void hide_held_cards(Game::Deck& deck);

void imagine_held_cards(Game::Deck& deck, rules::Dice& dice);

}  // namespace sandtable::fire_teams

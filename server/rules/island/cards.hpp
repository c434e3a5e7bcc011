#pragma once

#include "rules/island/battle.hpp"

// The hands of sequence cards.
namespace sandtable::island {

using CardSet = std::vector<state::SequenceCard>;

// The whole set or, when it is larger than a hand, cards drawn from it in secret. The rest are never used.
void deal_hand(Play& play, Side side, const CardSet& set);

// What an order names it by. A melee card goes by its number, so these start above those.
std::uint32_t card_id(const Game::Card& card);

void add_card_offers(Offers& offers, const Battle& battle);
wire::Preview ask_card(const Battle& battle, Form& form);
void apply_card(Play& play, Form& form);

void take_back_cards_if_none_left(Play& play, Side side);

void hide_hand(Game::Hand& hand);

// The hidden cards become some of those in `open_set` that have not been played.
void imagine_hand(Game::Hand& hand, const CardSet& open_set, rules::Dice& dice);

}  // namespace sandtable::island

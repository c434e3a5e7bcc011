#pragma once

#include "rules/island/battle.hpp"

// The cards of a melee: who is dealt what, and who may know it.
namespace sandtable::island {

inline const Game::Fighter& fighter_of(const Game::Melee& melee, Side side) {
  return melee.fighters().at(static_cast<int>(side));
}

inline Game::Fighter& fighter_of(Game::Melee& melee, Side side) {
  return melee.mutable_fighters()->at(static_cast<int>(side));
}

// Both sides know this.
inline int cards_left(const Game::Fighter& fighter) {
  return fighter.cards_size() + static_cast<int>(fighter.hidden());
}

// By side. If the deck runs out, it has been dealt a card at a time, first to the side that moved.
std::array<int, 2> hand_sizes(const Battle& battle, AreaId area);

// What is left of the deck is thrown away, so that no state holds a bag from which a hand could be worked out.
void deal_melee_cards(Play& play);

void hide_melee_cards(Game::Fighter& fighter);
void imagine_melee_cards(Game::Melee& melee, const Numbers& numbers, rules::Dice& dice);

// The deck without the cards that are played or held. Throws if those are more than it has.
rules::Bag unseen_cards(const Game::Melee& melee, const Numbers& numbers);

}  // namespace sandtable::island

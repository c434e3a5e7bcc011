#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "rules/core/dice.hpp"
#include "rules/skirmish/winning.hpp"
#include "wire/parts.pb.h"

// One deck for both sides, of which a turn is one pass. A card is the id of a figure: its man, or its squad's first.
namespace sandtable::skirmish {

// Nothing while the sides set up, or once the game is over.
std::optional<Side> side_in_play(const Field& field, const state::CommonDeck& deck);

// Nobody acts any longer, and the offers of that card are stale.
void put_card_aside(Field& field, state::CommonDeck& deck);

// Puts the next card in play. If none is left, first starts a turn with `whole_deck`, or ends the game and says false.
bool draw_next_card(const Battlefield& battlefield, Field& field, state::CommonDeck& deck, const rules::Bag& whole_deck,
                    const Losses& losses, rules::Dice& dice, rules::Journal& journal);

// They would be skipped, so the deck shows only the cards that are still to matter.
void remove_cards(state::CommonDeck& deck, std::uint32_t card);

// `face_up` makes a card with the role, which is also its caption.
wire::Hand common_hand(const Field& field, const state::CommonDeck& deck,
                       const std::function<wire::Card(const char* role, const Figure& figure)>& face_up);

// Throws std::logic_error.
void check_deck(const Field& field, const state::CommonDeck& deck, const rules::Bag& whole_deck);

}  // namespace sandtable::skirmish

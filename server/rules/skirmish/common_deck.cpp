#include "rules/skirmish/common_deck.hpp"

#include <algorithm>

#include "rules/core/parts.hpp"
#include "rules/core/state.hpp"
#include "rules/skirmish/figures.hpp"
#include "rules/skirmish/setting_up.hpp"

namespace sandtable::skirmish {

std::optional<Side> side_in_play(const Field& field, const state::CommonDeck& deck) {
  return deck.in_play() == 0 ? std::nullopt : std::optional(figure_of(field, deck.in_play()).side());
}

void put_card_aside(Field& field, state::CommonDeck& deck) {
  deck.set_played_before(deck.in_play());
  deck.clear_in_play();
  field.set_step(field.step() + 1);
}

bool draw_next_card(const Battlefield& battlefield, Field& field, state::CommonDeck& deck, const rules::Bag& whole_deck,
                    const Losses& losses, rules::Dice& dice, rules::Journal& journal) {
  journal.forbid_undo();
  if (deck.bag().empty()) {
    if (!start_next_turn(battlefield, field, losses, journal)) {
      return false;
    }
    *deck.mutable_bag() = whole_deck;
    deck.clear_played_before();
  }

  deck.set_in_play(dice.draw(*deck.mutable_bag()));
  return true;
}

void remove_cards(state::CommonDeck& deck, std::uint32_t card) {
  rules::Bag& bag = *deck.mutable_bag();
  bag.erase(std::remove(bag.begin(), bag.end(), card), bag.end());
}

wire::Hand common_hand(const Field& field, const state::CommonDeck& deck,
                       const std::function<wire::Card(const char* role, const Figure& figure)>& face_up) {
  const Side side = side_in_play(field, deck).value_or(0);

  wire::Hand hand = rules::make_hand("common-deck", "action-cards", side, "The deck of both sides");
  *hand.add_cards() = is_setting_up(field)
                          ? rules::make_card("back", side, "", "", "deck")
                          : rules::make_card("deck", side, "", std::to_string(deck.bag_size()), "in deck");

  if (deck.played_before() != 0) {
    *hand.add_cards() = face_up("played", figure_of(field, deck.played_before()));
  }
  if (deck.in_play() != 0) {
    *hand.add_cards() = face_up("now", figure_of(field, deck.in_play()));
  }
  return hand;
}

void check_deck(const Field& field, const state::CommonDeck& deck, const rules::Bag& whole_deck) {
  const bool under_way = !is_setting_up(field) && !rules::is_over(field.ending());
  rules::invariant((deck.in_play() != 0) == under_way, "a card is in play while the battle is on");

  const auto count_in = [](const rules::Bag& bag, std::uint32_t card) {
    return std::count(bag.begin(), bag.end(), card);
  };
  for (const std::uint32_t card : deck.bag()) {
    const int in_play = card == deck.in_play() ? 1 : 0;
    rules::invariant(count_in(deck.bag(), card) + in_play <= count_in(whole_deck, card),
                     "the deck has no card too many");
  }
}

}  // namespace sandtable::skirmish

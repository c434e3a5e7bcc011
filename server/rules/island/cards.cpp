#include "rules/island/cards.hpp"

#include <numeric>

#include "common/refusal.hpp"
#include "common/text.hpp"
#include "rules/core/parts.hpp"
#include "rules/island/sequence.hpp"

namespace sandtable::island {
namespace {

constexpr std::uint32_t first_card_id = 100;

void hold(Game::Hand& hand, std::uint32_t place, const state::SequenceCard& steps) {
  Game::Card& card = *hand.add_held();
  card.set_place(place);
  *card.mutable_steps() = steps;
}

std::string steps_text(const state::SequenceCard& card) {
  return fmt::format("{} to move, {} of the enemy to fire, {} to fire back, {} to rally, {} off", card.move(),
                     card.enemy_fire(), card.own_fire(), counted(card.rally(), "man", "men"),
                     counted(card.remove_figures(), "casualty figure"));
}

// Its index among the cards held.
int read_card(const Battle& battle, Form& form) {
  require_step(battle, form, Game::kChoosingCard);
  require_no_piece(form);
  const auto& held = battle.hand(form.side()).held();

  rules::Pick pick{.label = "Card", .hint = "Play which card?", .otherwise = "That card is not in your hand."};
  for (const Game::Card& card : held) {
    pick.candidates.push_back(card_id(card));
  }

  const auto index_of = [&](std::uint32_t id) {
    return static_cast<int>(std::ranges::find(pick.candidates, id) - pick.candidates.begin());
  };
  pick.describe = [&](std::uint32_t id) { return rules::Option{.label = held.at(index_of(id)).steps().name()}; };
  return index_of(form.card(pick));
}

}  // namespace

void deal_hand(Play& play, Side side, const CardSet& set) {
  std::vector<std::uint32_t> dealt(set.size());
  std::iota(dealt.begin(), dealt.end(), 0);

  if (std::ssize(set) > play.numbers().hand) {
    rules::Bag bag(dealt.begin(), dealt.end());
    dealt.resize(play.numbers().hand);
    std::generate(dealt.begin(), dealt.end(), [&] { return play.dice.draw(bag); });
    std::sort(dealt.begin(), dealt.end());

    const std::string cards = counted(play.numbers().hand, "card");
    play.journal.tell("note", fmt::format("{} is dealt {} in secret", play.name_of(side), cards)).side(side);
  }

  for (const std::uint32_t index : dealt) {
    hold(play.hand(side), play.hand(side).held_size() + 1, set[index]);
  }
}

std::uint32_t card_id(const Game::Card& card) {
  return first_card_id + card.place();
}

void add_card_offers(Offers& offers, const Battle& battle) {
  offers.push_back(step_offer(battle, wire::OFFER_KIND_CARD, "play", "Play a card"));
}

wire::Preview ask_card(const Battle& battle, Form& form) {
  const state::SequenceCard& card = battle.hand(form.side()).held(read_card(battle, form)).steps();

  wire::Preview preview;
  preview.set_title(card.name());
  preview.set_subtitle("Its steps run from top to bottom");
  preview.add_notes("Each number is the most that its step allows. Then every contact is fought.");
  preview.set_action("Play " + card.name());
  preview.set_confirm(true);
  return preview;
}

void apply_card(Play& play, Form& form) {
  const int index = read_card(play.battle(), form);
  const Side side = form.side();
  Game::Hand& hand = play.hand(side);

  *hand.add_played() = hand.held(index);
  hand.mutable_held()->DeleteSubrange(index, 1);
  // Its place would hint at the cards around it in a hand that was dealt in secret.
  hand.mutable_played()->rbegin()->clear_place();
  play.game.clear_melee();

  const state::SequenceCard& card = play.battle().card_in_play();
  play.journal.tell("card", fmt::format("{} plays {}", play.name_of(side), card.name()))
      .side(side)
      .detail(steps_text(card));
  next_step(play);
}

void take_back_cards_if_none_left(Play& play, Side side) {
  Game::Hand& hand = play.hand(side);
  if (!hand.held().empty()) {
    return;
  }

  for (const Game::Card& card : hand.played()) {
    hold(hand, hand.held_size() + 1, card.steps());
  }
  hand.clear_played();
  play.journal.tell("note", fmt::format("{}'s cards go back into his hand", play.name_of(side))).side(side);
}

void hide_hand(Game::Hand& hand) {
  hand.set_hidden(hand.hidden() + hand.held_size());
  hand.clear_held();
}

void imagine_hand(Game::Hand& hand, const CardSet& open_set, rules::Dice& dice) {
  rules::Bag bag;
  for (std::uint32_t index = 0; index < open_set.size(); ++index) {
    const auto is_this = [&](const Game::Card& card) { return card.steps().name() == open_set[index].name(); };
    if (std::ranges::none_of(hand.played(), is_this)) {
      bag.Add(index);
    }
  }

  // A private hand may be larger than the open set.
  for (std::uint32_t place = 1; place <= hand.hidden(); ++place) {
    hold(hand, place,
         open_set.at(bag.empty() ? dice.roll(static_cast<int>(open_set.size()), "for a card") - 1 : dice.draw(bag)));
  }
  hand.clear_hidden();
}

}  // namespace sandtable::island

#include "rules/fire_teams/deck.hpp"

#include <fmt/format.h>

#include <set>

#include "common/text.hpp"

namespace sandtable::fire_teams {
namespace {

// A team that the enemy did not see destroyed still takes its go, or he would learn of it.
bool is_known_to_be_destroyed(const state::Field& field, Side side, std::uint32_t team) {
  return std::ranges::all_of(field.figures(), [&](const Figure& man) {
    return man.side() != side || man.team() != team || skirmish::is_known_to_be_gone(field, man);
  });
}

}  // namespace

std::string card_name(std::uint32_t card) {
  return card == no_action ? "No action" : fmt::format("Team {}", card);
}

rules::Bag whole_deck(const Battle& battle, Side side) {
  std::set<std::uint32_t> teams;
  for (const Figure& man : battle.field().figures()) {
    if (man.side() == side) {
      teams.insert(man.team());
    }
  }

  rules::Bag bag;
  bag.Resize(battle.numbers.deck.no_action_cards, no_action);
  for (const std::uint32_t team : teams) {
    bag.Resize(bag.size() + battle.numbers.deck.cards_a_team, team);
  }
  return bag;
}

void draw_cards(Play& play, Side side) {
  const std::string& name = play.battlefield.name_of(side);
  Game::Deck& deck = *play.game.mutable_decks(static_cast<int>(side));

  std::vector<std::string> drawn;
  for (int count = 0; count < play.numbers.deck.drawn; ++count) {
    if (deck.bag().empty()) {
      *deck.mutable_bag() = whole_deck(play.battle(), side);
      play.journal.tell("note", fmt::format("{}'s deck is made whole again", name)).side(side);
    }

    const std::uint32_t card = play.dice.draw(*deck.mutable_bag());
    deck.add_held(card);
    drawn.push_back(card_name(card));
  }

  play.journal.tell_only(side, "note", fmt::format("{} draws {}", name, listed(drawn))).side(side);
  play.journal.tell_all_but(side, "note", fmt::format("{} draws {}", name, counted(deck.held_size(), "card")))
      .side(side);
}

std::uint32_t play_card(Play& play, Side side) {
  Game::Deck& deck = *play.game.mutable_decks(static_cast<int>(side));
  const std::uint32_t card = deck.held(0);
  deck.mutable_held()->erase(deck.held().begin());
  deck.add_played(card);

  rules::Telling telling =
      play.journal.tell("card", fmt::format("{}'s card: {}", play.battlefield.name_of(side), card_name(card)));
  telling.side(side);

  if (card != no_action && is_known_to_be_destroyed(play.field(), side, card)) {
    telling.detail("The team is destroyed, so there is no action");
    return no_action;
  }
  return card;
}

void hide_held_cards(Game::Deck& deck) {
  deck.set_hidden(deck.hidden() + deck.held_size());
  deck.mutable_bag()->MergeFrom(deck.held());
  deck.clear_held();
  std::sort(deck.mutable_bag()->begin(), deck.mutable_bag()->end());
}

void imagine_held_cards(Game::Deck& deck, rules::Dice& dice) {
  for (std::uint32_t count = 0; count < deck.hidden(); ++count) {
    deck.add_held(dice.draw(*deck.mutable_bag()));
  }
  deck.clear_hidden();
}

}  // namespace sandtable::fire_teams

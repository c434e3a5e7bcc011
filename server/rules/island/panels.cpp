#include "rules/island/panels.hpp"

#include <fmt/format.h>

#include "common/text.hpp"
#include "rules/core/parts.hpp"
#include "rules/island/battle_board.hpp"
#include "rules/island/cards.hpp"
#include "rules/island/divisions.hpp"
#include "rules/island/melee.hpp"
#include "rules/island/melee_deck.hpp"
#include "rules/island/moving.hpp"
#include "rules/island/rally.hpp"
#include "rules/island/sequence.hpp"

namespace sandtable::island {
namespace {

void add_backs(wire::Hand& hand, std::uint32_t count) {
  for (std::uint32_t added = 0; added < count; ++added) {
    *hand.add_cards() = rules::make_card("back", hand.side(), "", "", "");
  }
}

// `game` lights the steps that it is at, on the card in play.
wire::Card sequence_card(std::string_view role, Side side, const state::SequenceCard& steps, const Game& game) {
  const bool in_play = role == "now";
  wire::Card card = rules::make_card(role, side, steps.name(), "",
                                     in_play          ? "in play"
                                     : role == "held" ? ""
                                                      : "played");

  const auto add_line = [&](std::string_view kind, const char* label, int most, bool is_step) {
    wire::Stat& line = *card.add_lines() = rules::make_stat(kind, label, most, 0, std::to_string(most));
    line.set_lit(in_play && is_step);
  };
  add_line("move", "Move", steps.move(), game.has_moving());
  add_line("danger", "Enemy fires", steps.enemy_fire(), game.has_firing() && game.firing().side() != side);
  add_line("fire", "Own fire", steps.own_fire(), game.has_firing() && game.firing().side() == side);
  add_line("rally", "Rally men", steps.rally(), game.has_rallying());
  add_line("heal", "Figures off", steps.remove_figures(), game.has_rallying());
  return card;
}

void add_token_of(wire::Cell& cell, const Division& division, std::string_view verb, const char* figure,
                  std::string text) {
  wire::Token& token = *cell.add_tokens() = rules::make_token(division.side(), figure, std::move(text));
  token.set_piece(division.id());
  token.set_verb(std::string(verb));
}

wire::Grid rally_zone(const Battle& battle) {
  wire::Grid grid;
  grid.set_role("tray");
  grid.set_title("Rally Zone");

  for (const Side side : rules::both_sides) {
    wire::GridRow& row = *grid.add_rows();
    rules::add_heading(row, battle.name_of(side));
    wire::Cell& men = rules::add_cell(row);

    for (const PieceId id : divisions_on_map(battle.game, side)) {
      const Division& division = battle.division(id);
      for (int man = 0; man < division.in_rally_zone(); ++man) {
        add_token_of(men, division, rally_verb, "stand-1", "A man of " + division.name());
      }
    }
    men.set_text(men.tokens().empty() ? "nobody" : "");
  }
  return grid;
}

wire::Grid reserves(const Battle& battle) {
  wire::Grid grid;
  grid.set_role("tray");
  grid.set_title("Yet to enter");

  for (const Side side : rules::both_sides) {
    const Division* next = next_in_reserve(battle.game, side);
    if (next == nullptr) {
      continue;
    }

    const auto waiting = std::ranges::count_if(battle.game.divisions(), [&](const Division& division) {
      return division.side() == side && is_in_reserve(division);
    });
    wire::GridRow& row = *grid.add_rows();
    rules::add_heading(row, battle.name_of(side));
    wire::Cell& cell = rules::add_cell(row, counted(static_cast<int>(waiting), "division"));
    add_token_of(cell, *next, entry_verb(side), "stand-3", next->name());
  }
  return grid;
}

wire::Card number_card(std::string_view role, Side side, std::uint32_t number, std::string caption) {
  return rules::make_card(number == 0 ? "slot" : role, side, "", number == 0 ? "" : std::to_string(number),
                          std::move(caption));
}

wire::Hand last_trick(const Battle& battle, const Game::Exchange& exchange) {
  const Side striker = exchange.striker();
  const Side struck = rules::enemy_of(striker);
  const bool succeeded = strike_succeeds(exchange.strike(), exchange.answer());

  wire::Hand hand =
      rules::make_hand(fmt::format("trick-{}", battle.game.melee().exchanges_size()), "last-trick", striker,
                       fmt::format("{} {}", battle.name_of(struck), succeeded ? "was hit" : "parried"));
  *hand.add_cards() = number_card("played", striker, exchange.strike(), "strike");
  *hand.add_cards() = number_card("played", struck, exchange.answer(), "answer");
  return hand;
}

wire::Hand trick(const Battle& battle) {
  const Game::Melee& melee = battle.game.melee();
  const Side striker = melee.striker();

  wire::Hand hand = rules::make_hand(fmt::format("trick-{}", melee.exchanges_size() + 1), "trick", striker,
                                     battle.name_of(striker) + " strikes");
  *hand.add_cards() = number_card("now", striker, melee.strike(), "strike");
  *hand.add_cards() = number_card("now", rules::enemy_of(striker), 0, "answer");
  return hand;
}

wire::Hand melee_hand(const Battle& battle, Side side) {
  const Game::Fighter& fighter = fighter_of(battle.game.melee(), side);
  wire::Hand hand = rules::make_hand(fmt::format("melee-cards-{}", side), "hand", side,
                                     fmt::format("{} holds {}", battle.name_of(side), cards_left(fighter)));

  for (const std::uint32_t card : fighter.cards()) {
    (*hand.add_cards() = number_card("held", side, card, "")).set_id(card);
  }
  add_backs(hand, fighter.hidden());
  return hand;
}

std::string prospects_text(const Battle& battle) {
  return fmt::format("On these tokens, {} wins {} of the time.", battle.name_of(battle.game.active()),
                     rules::percent_text(ways_for_mover(battle), 10'000));
}

std::string outcome_text(const Battle& battle) {
  const Game::Melee& melee = battle.game.melee();
  const auto total_of = [&](Side side) {
    const int tokens = board_total(battle.numbers(), melee, side);
    const int roll = fighter_of(melee, side).roll();
    return fmt::format("{} + {} = {}", tokens, roll, tokens + roll);
  };
  return fmt::format("{} wins, by {} against {}.", battle.name_of(melee.winner()), total_of(melee.winner()),
                     total_of(rules::enemy_of(melee.winner())));
}

}  // namespace

wire::Hand sequence_hand(const Battle& battle, Side side) {
  const Game& game = battle.game;
  const Game::Hand& cards = battle.hand(side);
  const bool has_card_in_play = game.active() == side && awaited_side(game) && !game.has_choosing_card();

  wire::Hand hand = rules::make_hand(fmt::format("sequence-cards-{}", side), "hand", side,
                                     fmt::format("{}'s cards", battle.name_of(side)));
  for (int index = 0; index < cards.played_size(); ++index) {
    const bool in_play = has_card_in_play && index + 1 == cards.played_size();
    *hand.add_cards() = sequence_card(in_play ? "now" : "played", side, cards.played(index).steps(), game);
  }
  for (const Game::Card& card : cards.held()) {
    (*hand.add_cards() = sequence_card("held", side, card.steps(), game)).set_id(card_id(card));
  }
  add_backs(hand, cards.hidden());
  return hand;
}

wire::Panel off_map_panel(const Battle& battle) {
  wire::Panel panel;
  panel.set_id("off-map");
  panel.set_role("box");
  panel.set_title("Off the map");
  *panel.add_grids() = rally_zone(battle);

  if (wire::Grid waiting = reserves(battle); !waiting.rows().empty()) {
    *panel.add_grids() = std::move(waiting);
  }
  return panel;
}

wire::Panel melee_panel(const Battle& battle) {
  const Game::Melee& melee = battle.game.melee();
  const bool is_fought = battle.game.has_fighting();

  wire::Panel panel;
  panel.set_id(fmt::format("melee-{}", melee.first_step()));
  panel.set_role(is_fought ? "contest" : "outcome");
  panel.set_title("Melee at " + battle.map().name(melee.area()));
  panel.set_subtitle(melee.has_winner() ? outcome_text(battle) : prospects_text(battle));
  *panel.add_grids() = board_grid(battle);

  if (!melee.exchanges().empty()) {
    *panel.add_hands() = last_trick(battle, *melee.exchanges().rbegin());
  }
  if (is_fought) {
    *panel.add_hands() = trick(battle);
    for (const Side side : rules::both_sides) {
      *panel.add_hands() = melee_hand(battle, side);
    }
    panel.add_verbs(std::string(auto_play_verb));
  }
  return panel;
}

}  // namespace sandtable::island

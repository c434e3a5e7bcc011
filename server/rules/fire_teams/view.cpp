#include "rules/fire_teams/view.hpp"

#include <fmt/format.h>

#include "common/text.hpp"
#include "rules/core/parts.hpp"
#include "rules/fire_teams/deck.hpp"
#include "rules/fire_teams/sequence.hpp"
#include "rules/skirmish/clips.hpp"
#include "rules/skirmish/field_view.hpp"

namespace sandtable::fire_teams {
namespace {

// Unless the prompt changes, ending the team's first go seems to have done nothing.
bool is_same_card_again(const Game& game) {
  const auto& played = game.decks(static_cast<int>(game.active_side())).played();
  return game.has_card() && played.size() > 1 && played[played.size() - 2] == game.card().team() &&
         played[played.size() - 1] == game.card().team();
}

// The latest card of a team that acts.
bool is_in_play(const Game& game, const Game::Deck& deck, int index) {
  const std::uint32_t card = deck.played(index);
  return game.has_card() && std::ranges::count(acting_teams(game), card) > 0 &&
         std::find(deck.played().begin() + index + 1, deck.played().end(), card) == deck.played().end();
}

bool has_men_left(const Battle& battle) {
  return !skirmish::has_hidden_movement(battle.field()) ||
         std::ranges::any_of(battle.field().figures(),
                             [&](const Figure& man) { return !man.gone() && is_activated(battle.game, man); });
}

std::string instruction(const Battle& battle) {
  if (is_choosing_team(battle.game)) {
    return "Free reaction: give orders to any one team, or pass.";
  }

  const std::string team = acting_teams_name(battle.game);
  if (!has_men_left(battle)) {
    return fmt::format("{} has nobody left, though the enemy may not know it. End its go.", team);
  }
  if (men_to_act(battle).empty()) {
    return battle.game.card().beside().empty() ? fmt::format("{} has used its actions. End its go.", team)
                                               : fmt::format("{} have used their actions. End their go.", team);
  }

  const std::string actions = counted(battle.numbers.man.actions, "action");
  if (is_same_card_again(battle.game)) {
    return fmt::format("{}: its card again, so each man has another {}.", team, actions);
  }
  return fmt::format("{}: each man has {}, to move or fire.", team, actions);
}

std::string report(const Battle& battle, Side acting) {
  const std::string& name = battle.battlefield.name_of(acting);
  if (is_choosing_team(battle.game)) {
    return fmt::format("{} is choosing a team to react with.", name);
  }
  return fmt::format("{} is {} {}.", name, battle.game.has_reaction() ? "reacting with" : "playing",
                     acting_teams_name(battle.game));
}

wire::Sheet data_sheet(const Battle& battle, const Figure& man) {
  const Sheet& sheet = battle.sheet(man.id());
  const auto& full = battle.numbers.man;

  wire::Sheet shown;
  shown.set_piece(man.id());
  shown.set_caption(man.gone() ? "killed" : std::string(skirmish::pose_name(man.pose())));

  const auto add = [&](std::string_view role, std::string_view label, int value, int most) {
    *shown.add_stats() = rules::make_stat(role, std::string(label), value, most, std::to_string(value));
  };
  add("pips", "Actions", sheet.actions(), full.actions);
  add("meter", "CE", sheet.combat_efficiency(), full.combat_efficiency);
  *shown.add_stats() = skirmish::clip_stat(battle, man.id(), name_of(sheet.weapon()).label);
  add("grenades", "Grenades", sheet.grenades(), full.grenades);
  return shown;
}

wire::Card action_card(const char* role, Side side, std::uint32_t card) {
  return card == no_action ? rules::make_card(role, side, "No action", "–", role)
                           : rules::make_card(role, side, "Team", std::to_string(card), role);
}

wire::Hand cards_of(const Battle& battle, Side side) {
  const Game& game = battle.game;
  const Game::Deck& deck = game.decks(static_cast<int>(side));

  wire::Hand hand;
  hand.set_id(fmt::format("action-cards-{}", side));
  hand.set_role("action-cards");
  hand.set_side(side);
  hand.set_title(fmt::format("{}'s cards", battle.battlefield.name_of(side)));
  *hand.add_cards() = rules::make_card("deck", side, "", std::to_string(deck.bag_size() - deck.hidden()), "in deck");

  for (int index = 0; index < deck.played_size(); ++index) {
    *hand.add_cards() = action_card(is_in_play(game, deck, index) ? "now" : "played", side, deck.played(index));
  }
  for (const std::uint32_t card : deck.held()) {
    *hand.add_cards() = action_card("next", side, card);
  }
  for (std::uint32_t count = 0; count < deck.hidden(); ++count) {
    *hand.add_cards() = rules::make_card("back", side, "", "", "next");
  }

  if (game.has_reaction() && acting_side(game) == side) {
    const std::uint32_t team = game.reaction().team();
    *hand.add_cards() = rules::make_card("now", side, "Team", team == 0 ? "?" : std::to_string(team), "reacts");
  }
  return hand;
}

}  // namespace

wire::View view_around_figures(const Battle& battle, rules::Audience audience) {
  wire::View view = skirmish::field_view(battle.battlefield, battle.field(), audience);

  if (const auto acting = acting_side(battle.game)) {
    skirmish::show_wait(view, battle.battlefield, *acting, audience, instruction(battle), report(battle, *acting));
  }

  return view;
}

void draw_figure(wire::View& view, const Battle& battle, const Figure& man) {
  const Sheet& sheet = battle.sheet(man.id());
  *view.add_pieces() =
      skirmish::soldier_piece(battle.battlefield, man, name_of(sheet.weapon()).art, sheet.actions() > 0);
  *view.add_sheets() = data_sheet(battle, man);
}

void draw_cards(wire::View& view, const Battle& battle) {
  for (const Side side : rules::both_sides) {
    *view.add_hands() = cards_of(battle, side);
  }
}

void add_card_facts(rules::Facts& facts, const Game& game) {
  for (const Game::Deck& deck : game.decks()) {
    facts.add(deck);
  }
  facts.add(game.active_side());
  facts.add(game.step_case());
  facts.add(game.card());
  facts.add(game.reaction());
}

}  // namespace sandtable::fire_teams

#include "rules/fire_teams/sequence.hpp"

#include <algorithm>

#include "common/refusal.hpp"
#include "common/text.hpp"
#include "rules/fire_teams/deck.hpp"
#include "rules/skirmish/orders.hpp"
#include "rules/skirmish/setting_up.hpp"
#include "rules/skirmish/teams.hpp"

namespace sandtable::fire_teams {
namespace {

void activate(Play& play, const std::vector<PieceId>& men) {
  for (const PieceId id : men) {
    play.sheet(id).set_actions(play.numbers.man.actions);
  }
}

void choose_reacting_team(Play& play, const Figure& man) {
  play.game.mutable_reaction()->set_team(man.team());
  for (const Figure& other : play.field().figures()) {
    if (other.team() != man.team()) {
      play.sheet(other.id()).clear_actions();
    }
  }

  const std::string& side = play.battlefield.name_of(man.side());
  play.journal.tell("card", fmt::format("{} reacts with Team {}", side, man.team())).side(man.side());
}

// A second card for a team waits, so that the team still acts twice.
void activate_teams_beside(Play& play, Side side) {
  const auto& held = play.game.decks(static_cast<int>(side)).held();
  while (!held.empty() && std::ranges::count(acting_teams(play.game), held[0]) == 0) {
    if (const std::uint32_t team = play_card(play, side); team != no_action) {
      play.game.mutable_card()->add_beside(team);
      activate(play, skirmish::figures_of_team(play.field(), side, team));
    }
  }
}

// Plays the active side's cards until one activates a team, and after the last gives the other side its reaction.
// False if the phase has nothing left in it.
bool start_next_activation(Play& play) {
  const Side side = play.game.active_side();

  while (!play.game.decks(static_cast<int>(side)).held().empty()) {
    const std::uint32_t team = play_card(play, side);
    if (team != no_action) {
      play.game.mutable_card()->set_team(team);
      activate(play, skirmish::figures_of_team(play.field(), side, team));
      if (play.numbers.deck.together) {
        activate_teams_beside(play, side);
      }
      return true;
    }
  }

  if (play.numbers.deck.free_reaction) {
    play.game.mutable_reaction();
    activate(play, skirmish::figures_of_side(play.field(), rules::enemy_of(side)));
  }
  return play.numbers.deck.free_reaction;
}

// Starts the side's phase, and any after it in which nobody acts, until someone does or the game ends.
void start_phase(Play& play, Side side) {
  for (;; side = rules::enemy_of(side)) {
    for (Game::Deck& deck : *play.game.mutable_decks()) {
      deck.clear_played();
    }

    const bool starts_turn = side == play.field().first_side();
    if (starts_turn &&
        !skirmish::start_next_turn(play.battlefield, play.field(), losses_of(play.battle()), play.journal)) {
      return;
    }

    play.game.set_active_side(side);
    draw_cards(play, side);
    if (start_next_activation(play)) {
      return;
    }
  }
}

// Otherwise its ending by itself would tell the enemy what unseen men have done.
bool is_activation_in_plain_view(const Game& game) {
  return std::ranges::all_of(game.field().figures(), [&](const Figure& man) {
    return skirmish::is_known_to_all(game.field(), man) || !is_activated(game, man);
  });
}

void end_activation(Play& play) {
  const bool was_reaction = play.game.has_reaction();
  stand_down(play.game);
  play.journal.forbid_undo();

  if (was_reaction || !start_next_activation(play)) {
    start_phase(play, rules::enemy_of(play.game.active_side()));
  }
}

}  // namespace

std::optional<Side> acting_side(const Game& game) {
  if (game.has_card()) {
    return game.active_side();
  }
  if (game.has_reaction()) {
    return rules::enemy_of(game.active_side());
  }
  return std::nullopt;
}

std::vector<std::uint32_t> acting_teams(const Game& game) {
  std::vector<std::uint32_t> teams(game.card().beside().begin(), game.card().beside().end());
  if (const std::uint32_t first = game.has_card() ? game.card().team() : game.reaction().team(); first != 0) {
    teams.insert(teams.begin(), first);
  }
  return teams;
}

std::string acting_teams_name(const Game& game) {
  std::vector<std::string> numbers;
  for (const std::uint32_t team : acting_teams(game)) {
    numbers.push_back(std::to_string(team));
  }
  return fmt::format("{} {}", numbers.size() > 1 ? "Teams" : "Team", listed(numbers));
}

bool is_activated(const Game& game, const Figure& man) {
  if (acting_side(game) != man.side()) {
    return false;
  }
  if (game.has_reaction()) {
    return is_choosing_team(game) || game.reaction().team() == man.team();
  }
  return game.card().team() == man.team() || std::ranges::count(game.card().beside(), man.team()) > 0;
}

std::vector<PieceId> men_to_act(const Battle& battle) {
  std::vector<PieceId> men;
  for (const Figure& man : battle.field().figures()) {
    if (battle.sheet(man.id()).actions() > 0) {
      men.push_back(man.id());
    }
  }

  const auto place_in_line = [&](PieceId id) {
    return std::pair(battle.sheet(id).has_attacked(), id != battle.game.last_actor());
  };
  std::stable_sort(men.begin(), men.end(), [&](PieceId a, PieceId b) { return place_in_line(a) < place_in_line(b); });
  return men;
}

const Figure& activated_man(const Battle& battle, const Form& form) {
  skirmish::require_own_go(battle.battlefield, acting_side(battle.game), form);
  const Figure& man = skirmish::ordered_figure(battle.field(), form);

  if (!is_activated(battle.game, man)) {
    refuse("{} is in Team {}, and it is {} that {} now.", man.name(), man.team(), acting_teams_name(battle.game),
           battle.game.card().beside().empty() ? "acts" : "act");
  }
  require(battle.sheet(man.id()).actions() > 0, "{} has no action left.", man.name());
  return man;
}

const Figure& able_man(const Battle& battle, const Form& form) {
  const Figure& man = activated_man(battle, form);
  require(!skirmish::is_down(man), "{} is down, and can only try to recover.", man.name());
  return man;
}

const Figure& attacking_man(const Battle& battle, const Form& form) {
  const Figure& man = able_man(battle, form);
  require(!battle.sheet(man.id()).has_attacked(), "{} has already attacked in this activation.", man.name());
  return man;
}

void spend_actions(Play& play, PieceId man, int actions) {
  if (is_choosing_team(play.game)) {
    choose_reacting_team(play, play.man(man));
  }

  play.sheet(man).set_actions(play.sheet(man).actions() - actions);
  play.game.set_last_actor(man);
}

void spend_moving(Play& play, PieceId man, int actions) {
  spend_actions(play, man, actions);
  play.sheet(man).set_has_moved(true);
}

void spend_attacking(Play& play, PieceId man) {
  spend_actions(play, man, 1);
  play.sheet(man).set_has_attacked(true);
}

skirmish::Losses losses_of(const Battle& battle) {
  const int full = battle.numbers.man.combat_efficiency;
  return skirmish::count_losses(battle, "CE", full,
                                [&](const Sheet& sheet) { return full - sheet.combat_efficiency(); });
}

void stand_down(Game& game) {
  for (Sheet& sheet : *game.mutable_sheets()) {
    sheet.clear_actions();
    sheet.clear_has_moved();
    sheet.clear_has_attacked();
  }

  game.clear_step();
  game.clear_last_actor();
  game.mutable_field()->set_step(game.field().step() + 1);
}

void start_first_phase(Play& play) {
  stand_down(play.game);
  start_phase(play, skirmish::decide_first_side(play.battlefield, play.field(), play.dice, play.journal));
}

void carry_on(Play& play) {
  if (rules::is_over(play.field().ending()) ||
      skirmish::end_if_wiped_out(play.battlefield, play.field(), losses_of(play.battle()), play.journal)) {
    return;
  }

  // An order that rolled nothing can still be taken back, so after one the player ends the activation himself.
  if (play.dice.have_rolled() && men_to_act(play.battle()).empty() && is_activation_in_plain_view(play.game)) {
    end_activation(play);
  }
}

wire::Preview ask_done(const Battle& battle, Form& form) {
  skirmish::require_own_go(battle.battlefield, acting_side(battle.game), form);
  skirmish::require_whole_side(form);

  if (is_choosing_team(battle.game)) {
    wire::Preview preview;
    preview.set_title("Pass the free reaction?");
    preview.add_notes("Any one of your teams could act now, without a card.");
    preview.set_action("Pass");
    preview.set_confirm(true);
    return preview;
  }

  return skirmish::end_go_preview(battle, acting_teams_name(battle.game));
}

void apply_done(Play& play, Form& form) {
  const std::string text =
      is_choosing_team(play.game)
          ? fmt::format("{} does not react", play.battlefield.name_of(form.side()))
          : fmt::format("{} {} done", acting_teams_name(play.game), play.game.card().beside().empty() ? "is" : "are");
  play.journal.tell("note", text).side(form.side());
  end_activation(play);
}

}  // namespace sandtable::fire_teams

#include "rules/burst_fire/sequence.hpp"

#include <algorithm>
#include <set>

#include "common/refusal.hpp"
#include "rules/burst_fire/withdrawal.hpp"
#include "rules/skirmish/common_deck.hpp"
#include "rules/skirmish/firing.hpp"
#include "rules/skirmish/orders.hpp"
#include "rules/skirmish/teams.hpp"

namespace sandtable::burst_fire {
namespace {

// The first man of his squad, whether or not he is still on the table.
PieceId card_of(const Battle& battle, const Figure& man) {
  const auto& men = battle.field().figures();
  const auto is_squadmate = [&](const Figure& other) {
    return other.side() == man.side() && other.team() == man.team();
  };
  return std::find_if(men.begin(), men.end(), is_squadmate)->id();
}

std::vector<PieceId> squad_of(const Battle& battle, PieceId man) {
  return skirmish::figures_of_team(battle.field(), battle.man(man).side(), battle.man(man).team());
}

// Recovery and reloading leave nothing to choose, unless he might withdraw instead.
void activate(Play& play, PieceId man) {
  if (skirmish::is_down(play.man(man))) {
    skirmish::test_recovery(play.man(man), play.numbers.reaction.recovery, state::POSE_KNEELING, play.dice,
                            play.journal);
    return;
  }

  play.sheet(man).set_actions(play.numbers.man.actions);
  if (must_reload(play.battle(), man) && !may_withdraw(play.battle(), man)) {
    reload(play, man);
  }
}

void activate_squad(Play& play) {
  const PieceId card = play.game.deck().in_play();
  const Side side = play.man(card).side();
  play.journal.tell("card", fmt::format("{}'s card: {}", play.battlefield.name_of(side), acting_squad(play.battle())))
      .side(side);

  for (const PieceId man : squad_of(play.battle(), card)) {
    activate(play, man);
  }
  play.game.clear_last_actor();
}

}  // namespace

std::optional<Side> acting_side(const Game& game) {
  return skirmish::side_in_play(game.field(), game.deck());
}

std::string acting_squad(const Battle& battle) {
  return skirmish::team_name(squad_word, battle.man(battle.game.deck().in_play()).team());
}

rules::Bag whole_deck(const Battle& battle) {
  std::set<PieceId> cards;
  for (const Figure& man : battle.field().figures()) {
    if (!man.gone()) {
      cards.insert(card_of(battle, man));
    }
  }
  return {cards.begin(), cards.end()};
}

std::vector<PieceId> men_to_act(const Battle& battle) {
  std::vector<PieceId> men;
  for (const Figure& man : battle.field().figures()) {
    if (battle.sheet(man.id()).actions() > 0 || battle.sheet(man.id()).is_arriving()) {
      men.push_back(man.id());
    }
  }

  const auto place_in_line = [&](PieceId id) {
    return std::pair(battle.sheet(id).actions() == 0, id != battle.game.last_actor());
  };
  std::stable_sort(men.begin(), men.end(), [&](PieceId a, PieceId b) { return place_in_line(a) < place_in_line(b); });
  return men;
}

bool has_whole_activation(const Battle& battle, PieceId man) {
  return battle.sheet(man).actions() == battle.numbers.man.actions;
}

bool must_reload(const Battle& battle, PieceId man) {
  return battle.sheet(man).is_empty() && has_whole_activation(battle, man);
}

bool may_move(const Battle& battle, PieceId man) {
  return battle.sheet(man).actions() > 0 && !battle.sheet(man).stays() && !must_reload(battle, man);
}

const Figure& squad_man(const Battle& battle, const Form& form) {
  skirmish::require_own_go(battle.battlefield, acting_side(battle.game), form);
  const Figure& man = skirmish::ordered_figure(battle.field(), form);

  require(card_of(battle, man) == battle.game.deck().in_play(), "{} is in Squad {}, and it is {} that acts now.",
          man.name(), man.team(), acting_squad(battle));
  require(!skirmish::is_down(man), "{} is down, and can do nothing until he recovers.", man.name());
  return man;
}

const Figure& able_man(const Battle& battle, const Form& form) {
  const Figure& man = squad_man(battle, form);
  require(battle.sheet(man.id()).actions() > 0, "{} has no action left.", man.name());
  require(!must_reload(battle, man.id()), "{} must reload first, unless he withdraws.", man.name());
  return man;
}

void spend_actions(Play& play, PieceId man, int actions) {
  play.sheet(man).set_actions(play.sheet(man).actions() - actions);
  play.sheet(man).clear_is_arriving();
  play.game.set_last_actor(man);
}

void reload(Play& play, PieceId man) {
  spend_actions(play, man, 1);
  play.sheet(man).clear_is_empty();
  play.journal.tell("note", fmt::format("{} reloads", play.man(man).name()))
      .side(play.man(man).side())
      .actor(man)
      .detail("It takes his first action");
}

void take_off_table(Play& play, PieceId man) {
  play.man(man).set_gone(true);
  if (squad_of(play.battle(), man).empty()) {
    skirmish::remove_cards(*play.game.mutable_deck(), card_of(play.battle(), play.man(man)));
  }
}

skirmish::Losses losses_of(const Battle& battle) {
  return skirmish::count_losses(battle, "LP", battle.numbers.man.loss_points,
                                [](const Sheet& sheet) { return sheet.lost(); });
}

void stand_down(Game& game) {
  for (Sheet& sheet : *game.mutable_sheets()) {
    sheet.clear_actions();
    sheet.clear_moves();
    sheet.clear_stays();
    sheet.clear_is_arriving();
  }

  game.clear_last_actor();
  skirmish::put_card_aside(*game.mutable_field(), *game.mutable_deck());
}

void activate_next_squad(Play& play) {
  do {
    stand_down(play.game);
    if (!skirmish::draw_next_card(play.battlefield, play.field(), *play.game.mutable_deck(), whole_deck(play.battle()),
                                  losses_of(play.battle()), play.dice, play.journal)) {
      return;
    }
    activate_squad(play);
  } while (men_to_act(play.battle()).empty());
}

void carry_on(Play& play) {
  if (rules::is_over(play.field().ending()) ||
      skirmish::end_if_wiped_out(play.battlefield, play.field(), losses_of(play.battle()), play.journal)) {
    return;
  }

  // An order that rolled nothing can still be taken back, so after one the player ends the activation himself.
  if (!play.dice.rolls().empty() && men_to_act(play.battle()).empty()) {
    activate_next_squad(play);
  }
}

wire::Preview ask_done(const Battle& battle, Form& form) {
  skirmish::require_own_go(battle.battlefield, acting_side(battle.game), form);
  skirmish::require_whole_side(form);
  return skirmish::end_go_preview(battle, acting_squad(battle));
}

void apply_done(Play& play, Form& form) {
  play.journal.tell("note", fmt::format("{} is done", acting_squad(play.battle()))).side(form.side());
  activate_next_squad(play);
}

}  // namespace sandtable::burst_fire

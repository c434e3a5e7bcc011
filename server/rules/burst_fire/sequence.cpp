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

bool share_a_card(const Battle& battle, const Figure& one, const Figure& other) {
  return one.side() == other.side() && (battle.numbers.together || one.team() == other.team());
}

// Those still on the table who act on the same card as he does.
std::vector<PieceId> squad_of(const Battle& battle, PieceId man) {
  std::vector<PieceId> men = skirmish::figures_of_side(battle.field(), battle.man(man).side());
  std::erase_if(men, [&](PieceId id) { return !share_a_card(battle, battle.man(id), battle.man(man)); });
  return men;
}

// Of all who act on the same card as he does, whether they are still on the table or not.
bool holds_for_squad(bool (*holds)(const state::Field&, const Figure&), const Battle& battle, PieceId man) {
  return std::ranges::all_of(battle.field().figures(), [&](const Figure& other) {
    return !share_a_card(battle, other, battle.man(man)) || holds(battle.field(), other);
  });
}

// If any of the squad is unseen, skipping it would tell the enemy that he cannot act.
bool is_plainly_done(const Battle& battle) {
  return men_to_act(battle).empty() && holds_for_squad(skirmish::is_known_to_all, battle, battle.game.deck().in_play());
}

// Recovery and reloading leave nothing to choose, unless he might withdraw instead.
void activate(Play& play, PieceId man) {
  if (skirmish::is_down(play.man(man))) {
    skirmish::test_recovery(play.field(), play.man(man), play.numbers.reaction.recovery, state::POSE_KNEELING,
                            play.dice, play.journal);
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
  play.journal
      .tell("card", fmt::format("{}'s card: {}", play.battlefield.name_of(side),
                                play.numbers.together ? "every squad" : acting_squad(play.battle())))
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

PieceId card_of(const Battle& battle, const Figure& man) {
  const auto& men = battle.field().figures();
  return std::ranges::find_if(men, [&](const Figure& other) { return share_a_card(battle, man, other); })->id();
}

bool is_activated(const Battle& battle, const Figure& man) {
  return card_of(battle, man) == battle.game.deck().in_play();
}

std::string acting_squad(const Battle& battle) {
  const Figure& first = battle.man(battle.game.deck().in_play());
  return battle.numbers.together ? battle.battlefield.name_of(first.side())
                                 : skirmish::team_name(squad_word, first.team());
}

rules::Bag whole_deck(const Battle& battle) {
  std::set<PieceId> cards;
  for (const Figure& man : battle.field().figures()) {
    if (!skirmish::is_known_to_be_gone(battle.field(), man)) {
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

  if (!is_activated(battle, man)) {
    refuse("{} is in Squad {}, and it is {} that acts now.", man.name(), man.team(), acting_squad(battle));
  }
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
  skirmish::tell_witnesses(play.field(), play.man(man), play.journal, "note",
                           fmt::format("{} reloads", play.man(man).name()))
      .actor(man)
      .detail("It takes his first action");
}

void take_off_table(Play& play, PieceId man) {
  play.man(man).set_gone(true);
  if (holds_for_squad(skirmish::is_known_to_be_gone, play.battle(), man)) {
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
    skirmish::spot(play.scene());
    if (!skirmish::draw_next_card(play.battlefield, play.field(), *play.game.mutable_deck(), whole_deck(play.battle()),
                                  losses_of(play.battle()), play.dice, play.journal)) {
      return;
    }
    activate_squad(play);
  } while (is_plainly_done(play.battle()));
}

void carry_on(Play& play) {
  if (rules::is_over(play.field().ending()) ||
      skirmish::end_if_wiped_out(play.battlefield, play.field(), losses_of(play.battle()), play.journal)) {
    return;
  }

  // An order that rolled nothing can still be taken back, so after one the player ends the activation himself.
  if (play.dice.have_rolled() && is_plainly_done(play.battle())) {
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

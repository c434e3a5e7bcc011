#include "rules/island/orders.hpp"

#include "rules/core/verbs.hpp"
#include "rules/island/cards.hpp"
#include "rules/island/fire.hpp"
#include "rules/island/melee.hpp"
#include "rules/island/moving.hpp"
#include "rules/island/rally.hpp"
#include "rules/island/retreat.hpp"
#include "rules/island/sequence.hpp"
#include "rules/island/winning.hpp"

namespace sandtable::island {
namespace {

constexpr rules::Verb<Battle, Play> verbs[] = {
    {"play", ask_card, apply_card},
    {"land", ask_move, apply_move},
    {"come-out", ask_move, apply_move},
    {"move", ask_move, apply_move},
    {"fire", ask_fire, apply_fire},
    {rally_verb, ask_rally, apply_rally},
    {remove_figure_verb, ask_remove_figure, apply_remove_figure},
    {"done", ask_done, apply_done},
    {"fight", ask_fight, apply_fight},
    {"strike", ask_melee_card, apply_melee_card},
    {"answer", ask_melee_card, apply_melee_card},
    {auto_play_verb, ask_auto_play, apply_auto_play},
    {"retreat", ask_retreat, apply_retreat},
};

void add_step_offers(Offers& offers, const Battle& battle) {
  switch (battle.game.waiting_case()) {
    case Game::kMoving:
      return add_move_offers(offers, battle);
    case Game::kFiring:
      return add_fire_offers(offers, battle);
    case Game::kRallying:
      return add_rally_offers(offers, battle);
    case Game::kChoosingMelee:
      return offers.push_back(step_offer(battle, wire::OFFER_KIND_MOVE, "fight", "Choose a melee"));
    case Game::kRetreating:
      return add_retreat_offers(offers, battle);
    default:
      return add_card_offers(offers, battle);
  }
}

}  // namespace

Offers offers_of(const Battle& battle, Side side) {
  Offers offers;
  if (battle.game.has_fighting()) {
    add_melee_offers(offers, battle, side);
  } else if (awaited_side(battle.game) == side) {
    add_step_offers(offers, battle);
  }
  rules::add_asides(offers, battle.game.ending(), side);
  return offers;
}

wire::Preview ask_order(const Battle& battle, Form& form) {
  require(!rules::is_over(battle.game.ending()), "The game is over.");
  if (rules::is_aside(form.verb())) {
    return rules::ask_aside(battle.game.ending(), battle.theatre.names, standing(battle), form);
  }
  return rules::find_verb(verbs, form.verb()).ask(battle, form);
}

void apply_order(Play& play, Form& form) {
  state::Ending& ending = *play.game.mutable_ending();

  if (rules::is_aside(form.verb())) {
    rules::apply_aside(ending, play.theatre.names, standing(play.battle()), form, play.journal);
    if (rules::is_over(ending)) {
      play.game.clear_waiting();
    }
    return;
  }

  rules::play_on(ending, form.side());
  rules::find_verb(verbs, form.verb()).apply(play, form);
  carry_on(play);
}

}  // namespace sandtable::island

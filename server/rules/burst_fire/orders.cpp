#include "rules/burst_fire/orders.hpp"

#include "rules/burst_fire/actions.hpp"
#include "rules/burst_fire/sequence.hpp"
#include "rules/burst_fire/shot.hpp"
#include "rules/burst_fire/withdrawal.hpp"
#include "rules/core/verbs.hpp"
#include "rules/skirmish/orders.hpp"

namespace sandtable::burst_fire {
namespace {

constexpr rules::Verb<Battle, Play> verbs[] = {
    {"move", ask_move, apply_move},          {"fire", ask_fire, apply_fire},
    {"stand", ask_pose, apply_pose},         {"kneel", ask_pose, apply_pose},
    {"prone", ask_pose, apply_pose},         {"climb", ask_climb, apply_climb},
    {"reload", ask_reload, apply_reload},    {"withdraw", ask_withdraw, apply_withdraw},
    {"advance", ask_advance, apply_advance}, {"squad-pose", ask_squad_pose, apply_squad_pose},
    {"done", ask_done, apply_done},
};

void add_offers_of_man(std::vector<wire::Offer>& offers, const Battle& battle, PieceId man) {
  skirmish::FigureOffers offer(offers, battle.field(), battle.man(man), battle.sheet(man).actions());

  offer.add_if(may_move(battle, man), "move", "Move", wire::OFFER_KIND_MOVE);
  offer.add_if(may_fire(battle, man), "fire", "Fire", wire::OFFER_KIND_FIRE);
  offer.add_if(may_withdraw(battle, man), "withdraw", "Withdraw");
  offer.add_if(must_reload(battle, man), "reload", "Reload");

  if (may_change_pose(battle, man)) {
    offer.add_poses();
  }
  if (may_move(battle, man)) {
    offer.add_climb(battle.battlefield);
  }

  const auto with_others = [&](auto may) { return may(battle, man) && men_who(may, battle, man).size() > 1; };
  offer.add_if(with_others(may_move), "advance", "Move squad", wire::OFFER_KIND_TEAM);
  offer.add_if(with_others(may_change_pose), "squad-pose", "Squad pose", wire::OFFER_KIND_TEAM);
}

}  // namespace

void add_activation_offers(std::vector<wire::Offer>& offers, const Battle& battle, Side side) {
  if (acting_side(battle.game) != side) {
    return;
  }

  for (const PieceId man : men_to_act(battle)) {
    add_offers_of_man(offers, battle, man);
  }
  offers.push_back(skirmish::done_offer(battle.field(), side, fmt::format("End {}'s go", acting_squad(battle))));
}

wire::Preview ask_activation(const Battle& battle, Form& form) {
  return rules::find_verb(verbs, form.verb()).ask(battle, form);
}

void apply_activation(Play& play, Form& form) {
  rules::find_verb(verbs, form.verb()).apply(play, form);
}

}  // namespace sandtable::burst_fire

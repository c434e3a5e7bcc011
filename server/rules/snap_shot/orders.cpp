#include "rules/snap_shot/orders.hpp"

#include "rules/core/verbs.hpp"
#include "rules/skirmish/clips.hpp"
#include "rules/skirmish/orders.hpp"
#include "rules/snap_shot/actions.hpp"
#include "rules/snap_shot/sequence.hpp"
#include "rules/snap_shot/shot.hpp"

namespace sandtable::snap_shot {
namespace {

constexpr rules::Verb<Battle, Play> verbs[] = {
    {"move", ask_move, apply_move},    {"fire", ask_fire, apply_fire},       {"stand", ask_pose, apply_pose},
    {"kneel", ask_pose, apply_pose},   {"prone", ask_pose, apply_pose},      {"face", ask_face, apply_face},
    {"climb", ask_climb, apply_climb}, {"reload", ask_reload, apply_reload}, {"done", ask_done, apply_done},
};

}  // namespace

void add_card_offers(std::vector<wire::Offer>& offers, const Battle& battle, Side side) {
  if (acting_side(battle.game) != side) {
    return;
  }

  const Figure& man = man_drawn(battle);
  const bool fresh = !is_card_used(battle.game);
  skirmish::FigureOffers offer(offers, battle.field(), man, battle.game.use() * 360 + man.facing());

  offer.add_if(fresh, "move", "Move", wire::OFFER_KIND_MOVE);
  offer.add_if(fresh && battle.sheet(man.id()).rounds() > 0, "fire", "Fire", wire::OFFER_KIND_FIRE);
  if (may_shift(battle.game)) {
    offer.add_poses();
    offer.add_if(true, "face", "Turn");
  }
  if (fresh) {
    offer.add_climb(battle.battlefield);
    offer.add_if(skirmish::can_reload(battle, man.id()), "reload", "Reload");
  }

  offers.push_back(skirmish::done_offer(battle.field(), side, fresh ? "Pass" : fmt::format("End {}'s go", man.name())));
}

wire::Preview ask_card(const Battle& battle, Form& form) {
  return rules::find_verb(verbs, form.verb()).ask(battle, form);
}

void apply_card(Play& play, Form& form) {
  rules::find_verb(verbs, form.verb()).apply(play, form);
}

}  // namespace sandtable::snap_shot

#include "rules/fire_teams/orders.hpp"

#include "rules/core/verbs.hpp"
#include "rules/fire_teams/actions.hpp"
#include "rules/fire_teams/grenade.hpp"
#include "rules/fire_teams/injury.hpp"
#include "rules/fire_teams/melee.hpp"
#include "rules/fire_teams/sequence.hpp"
#include "rules/fire_teams/shot.hpp"
#include "rules/fire_teams/spray.hpp"
#include "rules/skirmish/clips.hpp"
#include "rules/skirmish/orders.hpp"

namespace sandtable::fire_teams {
namespace {

constexpr rules::Verb<Battle, Play> verbs[] = {
    {"move", ask_move, apply_move},
    {"fire", ask_fire, apply_fire},
    {"spray", ask_spray, apply_spray},
    {"grenade", ask_grenade, apply_grenade},
    {"melee", ask_melee, apply_melee},
    {"stand", ask_pose, apply_pose},
    {"kneel", ask_pose, apply_pose},
    {"prone", ask_pose, apply_pose},
    {"climb", ask_climb, apply_climb},
    {"reload", ask_reload, apply_reload},
    {"recover", ask_recover, apply_recover},
    {"advance", ask_advance, apply_advance},
    {"team-pose", ask_team_pose, apply_team_pose},
    {"done", ask_done, apply_done},
};

void add_offers_of_man(std::vector<wire::Offer>& offers, const Battle& battle, const Figure& man) {
  const Sheet& sheet = battle.sheet(man.id());
  skirmish::FigureOffers offer(offers, battle.field(), man, sheet.actions());

  if (skirmish::is_down(man)) {
    offer.add_if(true, "recover", "Try to recover");
    return;
  }

  const bool may_attack = !sheet.has_attacked();
  offer.add_if(true, "move", "Move", wire::OFFER_KIND_MOVE);
  offer.add_if(may_attack && sheet.rounds() > 0, "fire", "Fire", wire::OFFER_KIND_FIRE);
  offer.add_if(may_attack && can_spray(battle, man.id()), "spray", "Spray");
  offer.add_if(may_attack && sheet.grenades() > 0, "grenade", "Grenade");
  offer.add_if(may_attack && is_near_melee(battle, man), "melee", "Melee");

  offer.add_poses();
  offer.add_climb(battle.battlefield);
  offer.add_if(skirmish::can_reload(battle, man.id()), "reload", "Reload");

  const bool has_company = able_team_of(battle, man).size() > 1;
  offer.add_if(has_company, "advance", "Move team", wire::OFFER_KIND_TEAM);
  offer.add_if(has_company, "team-pose", "Team pose", wire::OFFER_KIND_TEAM);
}

std::string done_label(const Game& game) {
  if (is_choosing_team(game)) {
    return "Pass";
  }
  return game.card().beside().empty() ? fmt::format("End {}'s go", acting_teams_name(game)) : "End go";
}

}  // namespace

void add_activation_offers(std::vector<wire::Offer>& offers, const Battle& battle, Side side) {
  if (acting_side(battle.game) != side) {
    return;
  }

  for (const PieceId id : men_to_act(battle)) {
    add_offers_of_man(offers, battle, battle.man(id));
  }

  offers.push_back(skirmish::done_offer(battle.field(), side, done_label(battle.game)));
}

wire::Preview ask_activation(const Battle& battle, Form& form) {
  return rules::find_verb(verbs, form.verb()).ask(battle, form);
}

void apply_activation(Play& play, Form& form) {
  rules::find_verb(verbs, form.verb()).apply(play, form);
}

}  // namespace sandtable::fire_teams

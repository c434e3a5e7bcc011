#include "rules/fire_teams/orders.hpp"

#include "rules/core/verbs.hpp"
#include "rules/fire_teams/actions.hpp"
#include "rules/fire_teams/grenade.hpp"
#include "rules/fire_teams/injury.hpp"
#include "rules/fire_teams/melee.hpp"
#include "rules/fire_teams/sequence.hpp"
#include "rules/fire_teams/shot.hpp"
#include "rules/fire_teams/spray.hpp"
#include "rules/skirmish/moving.hpp"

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
  const std::uint32_t token = skirmish::figure_token(battle.field(), man, sheet.actions());
  const auto offer_if = [&](bool open, wire::OfferKind kind, std::string_view verb, std::string label) {
    if (open) {
      offers.push_back(rules::make_offer(kind, verb, std::move(label), man.side(), man.id(), token));
    }
  };
  constexpr auto action = wire::OFFER_KIND_ACTION;

  if (skirmish::is_down(man)) {
    offer_if(true, action, "recover", "Try to recover");
    return;
  }

  const bool may_attack = !sheet.has_attacked();
  offer_if(true, wire::OFFER_KIND_MOVE, "move", "Move");
  offer_if(may_attack && sheet.rounds() > 0, wire::OFFER_KIND_FIRE, "fire", "Fire");
  offer_if(may_attack && can_spray(battle, man.id()), action, "spray", "Spray");
  offer_if(may_attack && sheet.grenades() > 0, action, "grenade", "Grenade");
  offer_if(may_attack && is_near_melee(battle, man), action, "melee", "Melee");

  for (const state::Pose pose : skirmish::chosen_poses) {
    offer_if(pose != man.pose(), action, pose_verb(pose), pose_label(pose));
  }
  offer_if(skirmish::can_climb(battle.battlefield, man), action, "climb", man.on_roof() ? "Climb down" : "Climb up");
  offer_if(can_reload(battle, man.id()), action, "reload", "Reload");

  const bool has_company = able_team_of(battle, man).size() > 1;
  offer_if(has_company, wire::OFFER_KIND_TEAM, "advance", "Move team");
  offer_if(has_company, wire::OFFER_KIND_TEAM, "team-pose", "Team pose");
}

}  // namespace

void add_activation_offers(std::vector<wire::Offer>& offers, const Battle& battle, Side side) {
  if (acting_side(battle.game) != side) {
    return;
  }

  for (const PieceId id : men_to_act(battle)) {
    add_offers_of_man(offers, battle, battle.man(id));
  }

  const std::uint32_t team = acting_team(battle.game);
  offers.push_back(rules::make_offer(wire::OFFER_KIND_DONE, "done",
                                     team == 0 ? "Pass" : fmt::format("End Team {}'s go", team), side, 0,
                                     rules::token_of({battle.field().step()})));
}

wire::Preview ask_activation(const Battle& battle, Form& form) {
  return rules::find_verb(verbs, form.verb()).ask(battle, form);
}

void apply_activation(Play& play, Form& form) {
  rules::find_verb(verbs, form.verb()).apply(play, form);
}

}  // namespace sandtable::fire_teams

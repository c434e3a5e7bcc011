#include "rules/campaign/orders.hpp"

#include "rules/campaign/battles.hpp"
#include "rules/campaign/planning.hpp"
#include "rules/campaign/reports.hpp"
#include "rules/campaign/retreats.hpp"
#include "rules/campaign/sequence.hpp"
#include "rules/campaign/winning.hpp"
#include "rules/core/verbs.hpp"

namespace sandtable::campaign {
namespace {

constexpr rules::Verb<War, Play> verbs[] = {
    {"march", ask_force_order, apply_force_order},
    {"hold", ask_force_order, apply_force_order},
    {"refit", ask_force_order, apply_force_order},
    {"seal", ask_seal, apply_seal},
    {"unseal", ask_unseal, apply_unseal},
    {"fight", ask_fight, apply_fight},
    {"fall-back", ask_fall_back, apply_fall_back},
    {"report", ask_report, apply_report},
    {"fight-online", ask_fight_online, apply_fight_online},
    {"confirm", ask_confirm, apply_confirm},
    {"dispute", ask_dispute, apply_dispute},
    {"rule", ask_report, apply_report},
    {"refight", ask_fight_online, apply_fight_online},
    {"withdraw", ask_fight_online, apply_fight_online},
    {"retreat", ask_retreat, apply_retreat},
};

void add_battle_offers(Offers& offers, const War& war, Side side) {
  for (const Battle& battle : war.game.battles()) {
    if (battle.stage() == Game::STAGE_UNSPECIFIED && awaits(battle, side)) {
      add_wish_offers(offers, war, battle, side);
    } else if (host_of(battle.way())) {
      add_report_offers(offers, war, battle, side);
    }
  }
}

}  // namespace

Offers offers_of(const War& war, Side side) {
  Offers offers;
  if (rules::is_over(war.game.ending())) {
    return offers;
  }

  if (is_planning(war.game)) {
    add_planning_offers(offers, war, side);
  } else if (has_battle_under_way(war.game)) {
    add_battle_offers(offers, war, side);
  } else if (waits_for(war, side)) {
    offers.push_back(retreat_offer(war, *force_to_retreat(war)));
  }
  rules::add_asides(offers, war.game.ending(), side);
  return offers;
}

wire::Preview ask_order(const War& war, Form& form) {
  require(!rules::is_over(war.game.ending()), "The campaign is over.");
  if (rules::is_aside(form.verb())) {
    return rules::ask_aside(war.game.ending(), war.theatre.names, standing(war), form);
  }
  return rules::find_verb(verbs, form.verb()).ask(war, form);
}

void apply_order(Play& play, Form& form) {
  // A secret order is changed by giving another. To lose an undo would tell a player that the enemy had given one.
  play.journal.forbid_undo();
  state::Ending& ending = *play.game.mutable_ending();

  if (rules::is_aside(form.verb())) {
    rules::apply_aside(ending, play.theatre.names, standing(play.war()), form, play.journal);
    return;
  }

  const auto& verb = rules::find_verb(verbs, form.verb());
  if (verb.apply != apply_force_order) {
    rules::play_on(ending, form.side());
  }
  verb.apply(play, form);
}

}  // namespace sandtable::campaign

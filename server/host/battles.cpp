#include "host/battles.hpp"

#include "host/battle_seats.hpp"
#include "host/entries.hpp"
#include "host/hand_overs.hpp"
#include "host/pace.hpp"
#include "rules/core/umpiring.hpp"
#include "scenarios/library.hpp"

namespace sandtable::host {
namespace {

stored::BattleOrigin origin_of(const store::GameRecord& campaign, const rules::BattleCall& called) {
  stored::BattleOrigin origin;
  origin.set_campaign(campaign.id);
  origin.set_title(campaign.info->title());
  origin.set_number(called.number);
  origin.set_by_bots(called.fought == rules::Fought::by_bots);
  origin.set_reversed(called.reversed);
  origin.mutable_forces()->Add(called.forces.begin(), called.forces.end());
  return origin;
}

}  // namespace

std::optional<rules::BattleCall> battle_call(const Game& campaign, std::uint32_t number) {
  if (const rules::CampaignRules* war = rules::as_campaign(*campaign.rules)) {
    for (rules::BattleCall& called : war->battles(campaign.now.state)) {
      if (called.number == number) {
        return std::move(called);
      }
    }
  }
  return std::nullopt;
}

NewGame start_battle(Club& club, const Game& campaign, const rules::BattleCall& called, const std::string& id) {
  const rules::HouseValues values = scenarios::house_values(called.scenario, called.preset, called.settings);
  NewGame made = unseated_game(club.find_system, called.scenario, values);
  made.game.record.id = id;
  made.game.record.origin = origin_of(campaign.record, called);
  take_pace_from_campaign(made.game, campaign);
  seat_battle(made.game, campaign);
  begin_play(made.game, club.now());
  made.outbox = notices_of_opening(club, made.game);
  return made;
}

// The rules know no end without a result, so to them it is a draw.
void call_off_battle(Change& change, const Game& campaign) {
  const std::string why =
      campaign.standing().finished() ? "The campaign is over." : "The campaign has been taken back to another point.";

  rules::Step step = rules::give_verdict(*change.game.rules, change.game.now.state, {}, "");
  step.told.clear();
  change.take(stored::ENTRY_KIND_CAMPAIGN, std::move(step));
  change.intervene();
  change.conduct().set_called_off(why);
  change.tell(rules::everyone, "result", "The battle is called off").set_detail(why);

  change.agenda.clear_awaited();
  change.agenda.clear_proposal();
  change.agenda.mutable_dispatches()->set_end_reported(true);
}

wire::CampaignLink link_to_campaign(const store::GameRecord& battle) {
  wire::CampaignLink link;
  link.set_game(battle.origin.value().campaign());
  link.set_title(battle.origin.value().title());
  return link;
}

bool may_look_in(store::Reader& reader, const store::GameRecord& game, const std::string& member) {
  if (belongs_to(game, member)) {
    return true;
  }

  const std::optional<store::GameRecord> campaign = game.origin ? reader.game(game.origin->campaign()) : std::nullopt;
  return campaign && belongs_to(*campaign, member);
}

void unlink_absent_battles(wire::View& view, store::Reader& reader) {
  for (wire::Battle& battle : *view.mutable_battles()) {
    if (!battle.game().empty() && !reader.has_game(battle.game())) {
      battle.clear_game();
    }
  }
}

}  // namespace sandtable::host

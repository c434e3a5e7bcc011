#pragma once

#include "host/change.hpp"
#include "host/new_games.hpp"
#include "rules/core/campaign_rules.hpp"

// A campaign's battle as a game: its start, its end, and who may watch it.
namespace sandtable::host {

// The battle that the campaign waits for under that number, however it is fought.
std::optional<rules::BattleCall> battle_call(const Game& campaign, std::uint32_t number);

NewGame start_battle(Club& club, const Game& campaign, const rules::BattleCall& called, const std::string& id);

// Ends it without a result.
void call_off_battle(Change& change, const Game& campaign);

// For a game that has an origin.
wire::CampaignLink link_to_campaign(const store::GameRecord& battle);

// He belongs to the game or, if it is a battle, to its campaign.
bool may_look_in(store::Reader& reader, const store::GameRecord& game, const std::string& member);

// An imported campaign names battles that were fought on another server.
void unlink_absent_battles(wire::View& view, store::Reader& reader);

}  // namespace sandtable::host

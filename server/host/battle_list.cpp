#include "host/battle_list.hpp"

#include <algorithm>
#include <map>

#include "common/text.hpp"
#include "host/call.hpp"
#include "record/battle_links.hpp"
#include "rules/core/campaign_rules.hpp"

namespace sandtable::host {
namespace {

std::vector<std::uint32_t> numbers_needing_games(const rules::CampaignRules& campaign, const rules::State& state) {
  std::vector<std::uint32_t> numbers;
  for (const rules::BattleCall& called : campaign.battles(state)) {
    if (called.fought != rules::Fought::on_a_table) {
      numbers.push_back(called.number);
    }
  }
  return numbers;
}

// After a rewind the list is an earlier entry's. A game that has stopped being awaited since is never taken up again.
std::map<std::uint32_t, stored::BattleGame> battles_kept(const Game& before, const Game& after) {
  std::map<std::uint32_t, stored::BattleGame> kept;
  for (const stored::BattleGame& battle : after.conduct().battles()) {
    const stored::BattleGame* standing = battle.awaited() ? awaited_battle(before.conduct(), battle.game()) : &battle;
    if (standing != nullptr) {
      kept[battle.number()] = *standing;
    }
  }
  return kept;
}

void relist_battles(const Game& before, Game& after, const std::vector<std::uint32_t>& needed) {
  std::map<std::uint32_t, stored::BattleGame> battles = battles_kept(before, after);

  for (const std::uint32_t number : needed) {
    if (stored::BattleGame& battle = battles[number]; !battle.awaited()) {
      battle.set_number(number);
      battle.set_game(record::battle_game_id(after.seed, after.now.entry.number(), number));
      battle.clear_opened();
      plan_visit(after.agenda.items, battle.game());
    }
  }

  stored::Conduct& conduct = *after.now.entry.mutable_conduct();
  conduct.clear_battles();
  for (auto& [number, battle] : battles) {
    battle.set_awaited(is_among(needed, number));
    *conduct.add_battles() = battle;
  }
}

}  // namespace

void follow_battles(const Game& before, Game& after, const Change& change) {
  const rules::CampaignRules* campaign = rules::as_campaign(*after.rules);
  if (campaign == nullptr) {
    return;
  }
  if (change.state) {
    relist_battles(before, after, numbers_needing_games(*campaign, after.now.state));
  }

  const bool concerns_all = change.reseated.has_value() || (is_held_up(before) && !is_held_up(after));
  for (const stored::BattleGame& battle : before.conduct().battles()) {
    if (battle.awaited() && (concerns_all || awaited_battle(after.conduct(), battle.game()) == nullptr)) {
      plan_visit(after.agenda.items, battle.game());
    }
  }
}

void require_no_finished_battle(const Game& game) {
  require_or(wire::REFUSAL_CODE_ILLEGAL, !game.record.origin || !game.standing().finished(),
             "This battle is over, and its campaign has gone on from there. To fight it again, rewind the campaign.");
}

void warn_of_lost_battles(wire::RewindCost& cost, const Game& game, const stored::Conduct& earlier) {
  const auto lost = std::ranges::count_if(game.conduct().battles(), [&](const stored::BattleGame& battle) {
    return battle.awaited() && awaited_battle(earlier, battle.game()) == nullptr;
  });
  if (lost > 0) {
    cost.add_revealed(fmt::format("It calls off {} now being fought.", counted(static_cast<int>(lost), "battle")));
  }
}

const stored::BattleGame* awaited_battle(const stored::Conduct& conduct, const std::string& game) {
  const auto found = std::ranges::find(conduct.battles(), game, &stored::BattleGame::game);
  return found != conduct.battles().end() && found->awaited() ? &*found : nullptr;
}

// The first visit may be under way, and so have missed the news.
void plan_visit(stored::Agenda& agenda, const std::string& game) {
  auto& visits = *agenda.mutable_dispatches()->mutable_battles_to_visit();
  if (visits.empty() || std::find(visits.begin() + 1, visits.end(), game) == visits.end()) {
    *visits.Add() = game;
  }
}

}  // namespace sandtable::host

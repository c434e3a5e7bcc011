#pragma once

#include "host/change.hpp"

// A campaign's list of the games in which its battles are fought. Nothing here touches another game.
namespace sandtable::host {

// Keeps a campaign's list in step with a change, and puts on its agenda each battle that must hear of it.
void follow_battles(const Game& before, Game& after, const Change& change);

// A campaign's battle cannot be reopened.
void require_no_finished_battle(const Game& game);

// `earlier` is the conduct of the entry that a rewind would go back to.
void warn_of_lost_battles(wire::RewindCost& cost, const Game& game, const stored::Conduct& earlier);

// Null unless the campaign waits for the result of that game.
const stored::BattleGame* awaited_battle(const stored::Conduct& conduct, const std::string& game);

void plan_visit(stored::Agenda& agenda, const std::string& game);

// No result is counted meanwhile. When it ends, each battle is visited again.
inline bool is_held_up(const Game& campaign) {
  return campaign.is_halted() || campaign.awaits_dice();
}

}  // namespace sandtable::host

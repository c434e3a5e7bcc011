#pragma once

#include "client/terminal/play/commands.hpp"

// Going between a campaign and its battles, which are games of their own.
namespace sandtable::terminal {

void show_battles(Desk& desk);
void enter_battle(Desk& desk);
void enter_campaign(Desk& desk);

// What a player is shown when he comes to a game.
void show_arrival(const Game& game, Dialogue& dialogue);

// When a battle that he entered from its campaign is over, shows the result and takes him back. Otherwise false.
bool return_from_battle(Session& session, Dialogue& dialogue);

}  // namespace sandtable::terminal

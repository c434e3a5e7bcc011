#pragma once

#include "host/club.hpp"

namespace sandtable::host {

// All that is stored when a game is created.
struct NewGame {
  Game game;
  state::Scenario scenario;
  std::vector<wire::Setting> house_rules;
  std::vector<wire::Invitation> invitations;
  store::OutboxChange outbox;
};

// With a seed and its first entry. It has yet to be given an id and seats, and then to begin play.
NewGame unseated_game(const FindSystem& find_system, const state::Scenario& scenario, const rules::HouseValues& values);

void store_new_game(store::Transaction& transaction, const NewGame& made);

// Once it is stored: lists it for its members, and sees to its duties.
void launch_game(Club& club, const NewGame& made);

}  // namespace sandtable::host

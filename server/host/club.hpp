#pragma once

#include <memory>
#include <unordered_map>

#include "host/alarms.hpp"
#include "host/duties.hpp"
#include "host/lab_runs.hpp"
#include "host/library_desk.hpp"
#include "host/lobby.hpp"
#include "host/record_desk.hpp"
#include "host/room.hpp"
#include "host/workers.hpp"

namespace sandtable::host {

class PostOffice;

// pictures.cpp. Now, and from then on once a day.
void sweep_pictures(Club& club);

// dispatches.cpp. Has its campaign look in on the battle again.
void revisit_battle(Club& club, const std::string& battle);

// All that the host holds, shared by the functions that serve requests.
struct Club {
  store::Store& store;
  std::string club_secret_hash;
  FindSystem find_system;
  Now now;
  MakeBot make_bot;
  std::string page_version;

  Rooms rooms{store, find_system};
  Lobby lobby{store, rooms, find_system};
  std::unordered_map<const Connection*, std::shared_ptr<Visitor>> visitors;

  // The pictures of shipped scenarios, by name, as they are asked for.
  std::unordered_map<std::string, wire::Picture> pictures;

  // For bots and suggestions, and apart from those for games that only bots play.
  Workers workers{store.post(), std::max(2U, std::thread::hardware_concurrency() / 2)};
  Workers idle_workers{store.post(), 1};
  Alarms alarms{store.post(), now, [this](const std::string& game) { wake_game(*this, game); }};

  // For campaigns' battles that could not be read, by the battle's id.
  Alarms revisits{store.post(), now, [this](const std::string& battle) { revisit_battle(*this, battle); }};

  // Null unless the operator has set up some channel.
  std::shared_ptr<PostOffice> post_office;

  LabRuns lab_runs{store.post()};
  Errands sights{store, limits::errands_waiting, "working out what other people's pieces see"};
  RecordDesk record_desk{store};
  LibraryDesk library_desk{store};
  Alarms chores{store.post(), now, [this](const std::string& /*chore*/) { sweep_pictures(*this); }};
};

}  // namespace sandtable::host

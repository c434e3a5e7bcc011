#pragma once

#include <memory>
#include <unordered_map>

#include "host/lobby.hpp"
#include "host/room.hpp"

namespace sandtable::host {

// All that the host holds, shared by the functions that serve requests.
struct Club {
  store::Store& store;
  std::string club_secret_hash;
  FindSystem find_system;

  Rooms rooms{store, find_system};
  Lobby lobby{store.read(), rooms};
  std::unordered_map<const Connection*, std::shared_ptr<Visitor>> visitors;

  // The pictures of shipped scenarios, by name, as they are asked for.
  std::unordered_map<std::string, wire::Picture> pictures;
};

}  // namespace sandtable::host

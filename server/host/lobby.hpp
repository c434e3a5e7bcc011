#pragma once

#include <unordered_map>

#include "host/room.hpp"

namespace sandtable::host {

// `room` says who is online, and is null if nobody is.
wire::GameSummary summarise(const store::GameRecord& game, const stored::Standing& standing, const Room* room);

// Members' lists of games, and the connections that wait to hear of changes to them.
class Lobby {
 public:
  Lobby(store::Reader& reader, const Rooms& rooms) : reader_(reader), rooms_(rooms) {}

  // His list, which is sent to him again whenever it changes, until he leaves.
  wire::Lobby enter(Visitor& visitor);

  // Whether he was here.
  bool leave(const Visitor& visitor);

  // Makes the visitor that member. If he is here, he stays.
  void recognise(Visitor& visitor, store::Member member);

  // Something in the game's summary may have changed. It costs nothing unless one of its members is here.
  void game_changed(const store::GameRecord& game);
  void member_changed(const std::string& member);

  wire::GameSummary summary_of(const store::GameRecord& game);

 private:
  wire::Lobby list_for(const std::string& member);
  void send_if_changed(const std::string& member);

  store::Reader& reader_;
  const Rooms& rooms_;

  // By member: his connections that are here, each with the hash of the list that it was last sent.
  std::unordered_map<std::string, std::unordered_map<const Visitor*, std::size_t>> listeners_;
};

}  // namespace sandtable::host

#pragma once

#include <set>
#include <unordered_map>
#include <unordered_set>

#include "host/debt.hpp"
#include "host/room.hpp"

namespace sandtable::host {

wire::ScenarioInfo describe_with_commands(const state::Scenario& scenario, const std::vector<wire::Command>& dealt);

// `room` says who is online, and is null if nobody is.
wire::GameSummary summarise(const store::GameRecord& game, const stored::Standing& standing, const Room* room);

// Members' lists of games, and the connections that wait to hear of changes to them.
class Lobby {
 public:
  Lobby(store::Store& store, const Rooms& rooms, FindSystem find_system)
      : reader_(store.read()), post_(store.post()), rooms_(rooms), find_system_(std::move(find_system)) {}

  // His list, which is sent to him again whenever it changes, until he leaves.
  wire::Lobby enter(Visitor& visitor);

  // Whether he was here.
  bool leave(const Visitor& visitor);

  // Makes the visitor that member. If he is here, he stays.
  void recognise(Visitor& visitor, store::Member member);

  // Something in the game's summary may have changed. No other game is read, and none at all unless one of its
  // members is here.
  void game_changed(const store::GameRecord& game);

  // The same for many, with each list sent once. A game that cannot be read is left as it was.
  void games_changed(const std::vector<std::string>& games);

  wire::GameSummary summary_of(const store::GameRecord& game);

 private:
  // One member's list, as his connections that are here were last sent it.
  struct Board {
    wire::Lobby list;
    std::unordered_set<const Visitor*> readers;
    Debt bytes_sent;
    bool sending_is_posted = false;

    // Whether the list has changed.
    bool show(const wire::GameSummary& game, const std::string& member);
    void send() const;
  };

  // Adds those whose lists it changes to `changed`.
  void show_on_boards(const store::GameRecord& game, std::set<std::string>& changed);
  void send_boards(const std::set<std::string>& members);
  void send_board_soon(const std::string& member);

  wire::GameSummary listing_of(const store::GameRecord& game);
  wire::Lobby read_list(const std::string& member);
  const std::vector<wire::ScenarioInfo>& shipped();

  store::Reader& reader_;
  store::Post post_;
  const Rooms& rooms_;
  FindSystem find_system_;
  std::vector<wire::ScenarioInfo> shipped_;
  std::unordered_map<std::string, Board> boards_;
};

}  // namespace sandtable::host

#pragma once

#include <functional>
#include <list>
#include <memory>
#include <unordered_map>
#include <vector>

#include "host/bot_duty.hpp"
#include "host/call.hpp"
#include "host/game.hpp"
#include "host/orders_seen.hpp"
#include "store/store.hpp"

namespace sandtable::host {

// A game in memory, with those who watch it. It lasts while someone watches, a bot thinks or a change is being
// stored.
// Changes take turns, so each is judged on a game that is wholly on disk.
class Room : public std::enable_shared_from_this<Room> {
 public:
  using Work = std::function<void(Room&)>;

  Room(store::Store& store, RuleCache& prepared, Game game)
      : store_(store), prepared_(prepared), game_(std::move(game)) {}

  Game& game() { return game_; }
  const std::vector<Visitor*>& watchers() const { return watchers_; }

  void enter(Visitor& visitor);
  void leave(Visitor& visitor);

  bool is_present(const std::string& member) const;

  BotDuty& bots() { return bots_; }
  OrdersSeen& orders_seen() { return orders_seen_; }

  // Attempts `work` once no earlier change is being stored. It must answer the call, or commit.
  void take_turn(const Call& call, Work work);

  // Stores the change, and only then attempts `then`, which brings the game up to date and tells of it.
  void commit(const Call& call, store::Writer::Change change, Work then);

 private:
  struct Turn {
    Call call;
    Work work;
  };

  void take_waiting_turns();
  void go_on_from_disk();

  store::Store& store_;
  RuleCache& prepared_;
  Game game_;
  std::vector<Visitor*> watchers_;
  BotDuty bots_;
  OrdersSeen orders_seen_;

  bool storing_ = false;
  std::list<Turn> waiting_;
};

// The rooms that exist now.
class Rooms {
 public:
  Rooms(store::Store& store, FindSystem find_system) : store_(store), find_system_(std::move(find_system)) {}

  // Null if the game is not in memory.
  std::shared_ptr<Room> find(const std::string& game) const;

  // Loads the game if it is not.
  std::shared_ptr<Room> open(store::GameRecord record);

  std::size_t size() const { return by_game_->size(); }

 private:
  using Index = std::unordered_map<std::string, std::weak_ptr<Room>>;

  store::Store& store_;
  FindSystem find_system_;
  RuleCache prepared_;

  // Shared with each room, which takes itself out, and may outlive the host when the server stops in mid-commit.
  std::shared_ptr<Index> by_game_ = std::make_shared<Index>();
};

}  // namespace sandtable::host

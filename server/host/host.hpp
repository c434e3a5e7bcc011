#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "host/connection.hpp"

namespace sandtable::store {
class Store;
}

namespace sandtable::rules {
struct System;
}

namespace sandtable::host {

struct Club;

// rules::find_system, unless a test wants rules that misbehave.
using FindSystem = std::function<const rules::System&(std::string_view name)>;

// All that happens around the games: members, seats, orders and chat. It runs on the thread that the store posts to.
class Host {
 public:
  Host(store::Store& store, std::string_view club_secret, FindSystem find_system);
  ~Host();

  // The connection must last until it is disconnected.
  void connect(Connection& connection);
  void disconnect(Connection& connection);

  // One serialised wire::Request. It is answered exactly once, whatever it holds, unless the client goes first.
  void receive(Connection& connection, std::string_view frame);

  // Answers a frame that the transport could tell was no request.
  void reject(Connection& connection, const std::string& reason);

  std::size_t games_in_memory() const;

 private:
  std::unique_ptr<Club> club_;
};

}  // namespace sandtable::host

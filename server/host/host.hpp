#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "host/clock.hpp"
#include "host/connection.hpp"
#include "host/parcel.hpp"
#include "record/find_system.hpp"

namespace sandtable::store {
class Store;
}

namespace sandtable::stored {
class ControlRequest;
class ControlReply;
}  // namespace sandtable::stored

namespace sandtable::rules {
class Rules;
}  // namespace sandtable::rules

namespace sandtable::bots {
class Bot;
}

namespace sandtable::notices {
struct Setup;
}

namespace sandtable::host {

struct Club;

using record::FindSystem;

// bots::make_bot, unless a test wants bots that misbehave. It is called on workers' threads.
using MakeBot = std::function<std::shared_ptr<const bots::Bot>(std::string_view name, const rules::System& system,
                                                               const rules::Rules& rules)>;

// All that happens around the games: members, seats, orders and chat. It runs on the thread that the store posts to.
class Host {
 public:
  Host(store::Store& store, std::string_view club_secret, FindSystem find_system, Now now = seconds_since_1970,
       MakeBot make_bot = {});
  ~Host();

  // Called once at most. Until then, no notice leaves the outbox.
  void send_notices(const notices::Setup& setup);

  // Every client is told it as it arrives.
  void set_page_version(std::string version);

  // The connection must last until it is disconnected.
  void connect(Connection& connection);
  void disconnect(Connection& connection);

  // One serialised wire::Request. It is answered exactly once, whatever it holds, unless the client goes first.
  void receive(Connection& connection, std::string_view frame);

  // Answers a frame that the transport could tell was no request.
  void reject(Connection& connection, const std::string& reason);

  // Spends a ticket. Nothing, if it is not a live one.
  std::optional<Transfer> redeem(std::string_view ticket);

  // `id` is 64 hex digits. It never throws, and delivers exactly once, on the event loop, unless the server stops
  // first.
  void fetch_picture(std::string_view id, const Deliver& deliver);

  // For the operator, who needs no ticket. `done` is given Invitations or a Refusal.
  void import_game(std::string file, const std::function<void(const wire::Reply&)>& done);

  // The operator's other commands. `done` is called once, unless the server stops first.
  void administer(const stored::ControlRequest& request, const std::function<void(stored::ControlReply)>& done);

  // Does now whatever has fallen due. The host calls it by itself as real time passes.
  void wake_games();

  std::size_t games_in_memory() const;
  std::size_t notices_under_way() const;

 private:
  std::unique_ptr<Club> club_;
};

}  // namespace sandtable::host

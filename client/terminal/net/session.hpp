#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <utility>

#include "client/terminal/net/admission.hpp"
#include "client/terminal/net/connection.hpp"
#include "client/terminal/net/game.hpp"

namespace sandtable::terminal {

// The server will not have the player back, as when his link has been replaced. The message is fit to show.
class TurnedAway : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// A place at one game that outlasts any connection. It reconnects by itself, catches up with what it missed, and
// sends an unanswered request again as it was. Any call may change the game.
class Session {
 public:
  using Notify = std::function<void(const std::string&)>;

  // Returns once it has the game.
  Session(Server server, Ticket ticket, Notify notify);

  const Game& game() const { return game_; }
  const Address& address() const { return server_.address; }

  // Empty for an onlooker.
  const std::string& member_id() const { return member_id_; }
  bool connected() const { return connection_.has_value(); }

  // Replaces whoever is told, in a sentence, that the connection is lost or is back.
  Notify exchange_notify(Notify notify) { return std::exchange(notify_, std::move(notify)); }

  // As a Connection's.
  wire::Reply exchange(const wire::Request& request);
  wire::Reply call(const wire::Request& request);

  wire::Advice ask(const wire::Order& order);
  void give(const wire::Order& order, const std::string& reason = {});

  // For the umpire: see the game as one side does or, with no side, see everything.
  void look_through(std::optional<std::uint32_t> side);

  // Leaves the game for one of its battles, or for its campaign, and then calls the function given to `on_arrival`.
  void move_to(std::string game);
  void on_arrival(std::function<void()> arrived) { arrived_ = std::move(arrived); }

  // He is in a battle, and did not start there.
  bool is_visiting_battle() const { return arrivals_ > 0 && !game_.campaign.game().empty(); }

  // Waits a second at most for news, or for something to read at a file descriptor. True if there is that to read.
  bool wait(int descriptor = -1);

 private:
  using Clock = std::chrono::steady_clock;

  bool keep_up();
  void reconnect();
  void lose_line(const LineDown& cause);
  wire::Snapshot watch();
  void take_snapshot(wire::Snapshot snapshot);
  bool take_news();

  Server server_;
  Ticket ticket_;
  Notify notify_;
  Game game_;
  std::string member_id_;
  std::optional<std::uint32_t> eyes_;
  std::function<void()> arrived_ = [] {};
  int arrivals_ = 0;

  std::optional<Connection> connection_;
  BackOff pauses_;
  Clock::time_point next_try_;
  bool loss_told_ = false;
};

}  // namespace sandtable::terminal

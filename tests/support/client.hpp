#pragma once

#include <random>
#include <stdexcept>
#include <string>
#include <vector>

#include "support/line.hpp"
#include "support/requests.hpp"

namespace sandtable::testing {

class Disconnected : public std::runtime_error {
 public:
  Disconnected() : std::runtime_error("the server closed the connection") {}
};

// A client that speaks the wire, keeps all that it is sent, and throws if updates or chat skip or repeat a number.
class Client {
 public:
  // Connects and says Hello.
  explicit Client(Venue& venue, std::string member_secret = {});

  // The reply, which may be a refusal.
  wire::Reply attempt(wire::Request request) { return await(send(std::move(request))); }

  // Throws if it is refused.
  wire::Reply call(wire::Request request);

  std::uint32_t send(wire::Request request);
  wire::Reply await(std::uint32_t id);

  // Takes in all that was pushed to him before now.
  void catch_up() { call(requests::ping()); }

  void enrol(const std::string& name, const std::string& link_secret);
  void watch(const std::string& game, const std::string& onlooker_secret = {});

  // Leaves the line open and unread if the result is kept, as a tablet does that has lost its network.
  std::unique_ptr<Line> drop_line() { return std::move(line_); }

  // Connects again, and asks for what he missed.
  void reconnect();

  // A legal order of his, if the game waits for him.
  std::optional<wire::Order> pick_order(std::mt19937_64& random);

  Line& line() { return *line_; }
  const std::string& member_secret() const { return member_secret_; }

  // Every message, across connections, with its view made whole.
  const std::vector<wire::Reply>& received() const { return received_; }

  // The last of each kind.
  const wire::Snapshot& snapshot() const { return snapshot_; }
  const wire::Update& update() const { return update_; }
  const wire::Company& company() const { return company_; }
  const wire::Lobby& lobby() const { return lobby_; }

  const std::vector<wire::Event>& events() const { return events_; }
  const std::vector<wire::ChatLine>& chat() const { return chat_; }

 private:
  void take_in(const wire::Reply& reply);
  void take_snapshot(const wire::Snapshot& snapshot);
  void take_update(const wire::Update& update);
  void take_chat(const wire::ChatLine& line);

  Venue* venue_;
  std::unique_ptr<Line> line_;
  std::uint32_t last_id_ = 0;
  std::string member_secret_;
  std::string onlooker_secret_;

  std::vector<wire::Reply> received_;
  wire::Snapshot snapshot_;
  wire::Update update_;
  wire::Company company_;
  wire::Lobby lobby_;
  std::vector<wire::Event> events_;
  std::vector<wire::ChatLine> chat_;
};

}  // namespace sandtable::testing

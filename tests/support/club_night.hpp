#pragma once

#include <deque>
#include <functional>

#include "support/client.hpp"

namespace sandtable::testing {

// Who is to sit in a seat of a new game.
struct Chair {
  // A person's name, or with `is_bot` a bot's. Empty leaves the seat open.
  std::string name;

  // Not set for the umpire's.
  std::optional<std::uint32_t> side;
  bool is_bot = false;
};

// A game with any seats. Its creator holds none, and everyone in a seat is watching.
class ClubNight {
 public:
  ClubNight(Venue& venue, const std::vector<Chair>& chairs, const std::string& scenario = "khril",
            const std::vector<wire::Setting>& settings = {});

  Client& operator[](const std::string& name);

  // He enrols by the invitation, takes its seat and watches.
  Client& invite(const std::string& name, const std::string& invitation);

  // As the creator was last told it.
  const wire::Seat& seat(std::uint32_t id) const;
  const wire::Seat& seat_of(const std::string& name) const;

  // The holders' names, or the bots'.
  std::vector<std::string> waited_for() const;

  // Sends it, and waits until everyone has heard what came of it.
  wire::Reply attempt(const std::string& name, const wire::Request& request);
  wire::Reply call(const std::string& name, const wire::Request& request);
  void catch_up();

  // Waits for what the server does unasked, until the condition holds.
  void wait_until(const std::function<bool()>& condition);

  // A legal order, at random, from a person for whom the game waits. With none, it waits for the bots.
  void play_one();
  void play_until(const std::function<bool()>& condition);
  void finish_setting_up();

  bool is_over() const { return creator.update().view().has_result(); }

  // He watches as an onlooker.
  Client creator;
  std::string game;
  std::mt19937_64 random{1};

 private:
  Venue& venue_;
  std::deque<std::pair<std::string, Client>> people_;
};

// His first offer of the kind, or nothing.
std::optional<wire::Offer> offer_of_kind(const Client& player, wire::OfferKind kind);
wire::Request take_up(const wire::Offer& offer);
wire::Request end_go(const Client& player);

// A request from its protobuf text. It is given a fresh id if its body takes one.
wire::Request request_from(const std::string& text);

const wire::Event& last_event(const Client& client);

}  // namespace sandtable::testing

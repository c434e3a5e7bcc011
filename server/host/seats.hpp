#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "common/among.hpp"
#include "rules/core/audience.hpp"
#include "store/records.hpp"

// What a member's seats make him in a game. An empty `member` is someone who is not one.
namespace sandtable::host {

// Seats' ids.
using SeatIds = std::vector<std::uint32_t>;

// As whom a connection watches a game.
struct Viewer {
  rules::Audience audience = rules::Audience::onlookers;

  // Empty unless he holds a seat.
  std::string member;
  SeatIds seats;
  bool umpire = false;

  friend bool operator==(const Viewer&, const Viewer&) = default;
};

// `eyes` counts only for the umpire.
Viewer viewer_of(const store::GameRecord& game, const std::string& member, std::optional<rules::Side> eyes = {});

// The umpire's seat is on no side.
std::vector<rules::Side> sides_held(const store::GameRecord& game, const std::string& member);
bool commands(const store::GameRecord& game, const std::string& member, rules::Side side);

bool is_umpire(const store::GameRecord& game, const std::string& member);
bool has_umpire(const store::GameRecord& game);
rules::Audience audience_of_member(const store::GameRecord& game, const std::string& member);

// He created it, or sits in it, or once did.
bool belongs_to(const store::GameRecord& game, const std::string& member);

// Nothing if he holds no seat.
std::optional<store::Member> seated_member(const store::GameRecord& game, const std::string& member);

// Refuses an id that the game does not have.
const store::Seat& find_seat(const store::GameRecord& game, std::uint32_t id);

SeatIds seats_of_side(const store::GameRecord& game, rules::Side side);
const store::Seat& leader_of(const store::GameRecord& game, rules::Side side);

// Refuses a side that does not exist.
const std::string& side_name(const store::GameRecord& game, rules::Side side);

// "Teams 1 and 2".
std::string seat_name(const store::GameRecord& game, const store::Seat& seat);

// "Blue's seat", "Blue's seat for Team 2" or "the umpire's seat".
std::string seat_title(const store::GameRecord& game, const store::Seat& seat);

// "Ann and the computer".
std::string players_of(const store::GameRecord& game, const SeatIds& seats);

wire::Member to_wire(const store::Member& member);

}  // namespace sandtable::host

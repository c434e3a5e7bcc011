#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/dice_stream.hpp"
#include "store/entry.pb.h"
#include "wire/club.pb.h"

namespace sandtable::store {

// A game's number in this database.
using GameKey = std::int64_t;

struct Member {
  std::string id;
  std::string name;

  friend bool operator==(const Member&, const Member&) = default;
};

struct Seat {
  std::uint32_t id = 0;
  std::uint32_t side = 0;
  std::optional<Member> holder;

  // The highest update number that anyone had been sent when it was taken.
  std::uint32_t taken_at_update = 0;

  bool held_by(const std::string& member) const { return holder && holder->id == member; }

  friend bool operator==(const Seat&, const Seat&) = default;
};

// What a game is and who plays it. It holds no secret.
struct GameRecord {
  GameKey key = 0;
  std::string id;

  // Empty if he was not a member.
  std::string creator;
  wire::ScenarioInfo info;
  std::vector<Seat> seats;
};

// An invitation, or with no seat an onlookers' link.
struct GameLink {
  std::string game;
  std::optional<std::uint32_t> seat;
  bool replaced = false;
};

}  // namespace sandtable::store

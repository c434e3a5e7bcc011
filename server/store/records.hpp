#pragma once

#include <cstdint>
#include <map>
#include <memory>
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

// Both are 0 for a member who has never had one.
struct Holiday {
  std::uint32_t began_at = 0;
  std::uint32_t ends_at = 0;
};

struct Seat {
  std::uint32_t id = 0;

  // Not set for the umpire's.
  std::optional<std::uint32_t> side;

  // A seat has a holder, or a bot, or is open.
  std::optional<Member> holder;
  std::string bot;

  // He may take it back.
  std::optional<Member> former_holder;

  // Commands that no seat has are the leader's too.
  std::vector<std::uint32_t> commands;
  bool leader = false;

  // It has been open ever since the game was created.
  bool untouched = false;

  bool is_umpires() const { return !side; }
  bool is_open() const { return !holder && bot.empty(); }
  bool held_by(const std::string& member) const { return holder && holder->id == member; }

  friend bool operator==(const Seat&, const Seat&) = default;
};

// Someone who holds a seat, or once did.
struct Sitter {
  Member member;

  // A bit for each side on which he has ever sat.
  std::uint32_t sides = 0;

  // An update number up to this may have been counted for another point of view than his present one.
  std::uint32_t reseated_at_update = 0;

  friend bool operator==(const Sitter&, const Sitter&) = default;
};

// What a game is and who plays it. It holds no secret.
struct GameRecord {
  GameKey key = 0;
  std::string id;

  // Empty if he was not a member.
  std::string creator;

  // Shared, because each change to the game copies the record.
  std::shared_ptr<const wire::ScenarioInfo> info = std::make_shared<wire::ScenarioInfo>();
  std::vector<Seat> seats;
  std::vector<Sitter> sitters;

  // For a campaign's battle.
  std::optional<stored::BattleOrigin> origin;
};

// It rolls the dice from its entry on.
struct GameSeed {
  std::uint32_t from_entry = 1;
  std::string hash;

  // Not set for one that an import left behind.
  std::optional<Seed> seed;

  static GameSeed of(const Seed& seed, std::uint32_t from_entry = 1) { return {from_entry, seed_hash(seed), seed}; }
};

// What a game is waiting on, and when the server next has something to do for it unasked. 0 is at once.
struct GameAgenda {
  stored::Agenda items;
  std::optional<std::uint32_t> wake_at;
};

struct Waking {
  std::string game;
  std::uint32_t at = 0;
};

// How many lines each of a game's chat channels has. The whole table's has no name.
using ChatCounts = std::map<std::string, std::uint32_t>;

// An invitation, or with no seat an onlookers' link.
struct GameLink {
  std::string game;
  std::optional<std::uint32_t> seat;
  bool replaced = false;
};

}  // namespace sandtable::store

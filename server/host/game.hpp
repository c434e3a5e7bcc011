#pragma once

#include <memory>

#include "host/host.hpp"
#include "rules/core/rules.hpp"
#include "store/reader.hpp"

namespace sandtable::host {

// An entry, with the state that it holds ready for the rules.
struct Position {
  stored::Entry entry;
  rules::State state;

  // Drops what play does not need, once the entry is on disk and has been told.
  void forget_the_past();
};

// What is kept in memory of a game in play. All of it is on disk.
struct Game {
  store::GameRecord record;
  Seed seed;
  const rules::System& system;
  std::unique_ptr<const rules::Rules> rules;
  Position now;
  std::uint32_t chat_lines = 0;
};

// It reads one entry, however long the game. A game that cannot be read is a fault, never a Refusal.
Game load_game(store::Reader& reader, const FindSystem& find_system, store::GameRecord record);

Position read_position(const rules::System& system, stored::Entry entry);

rules::HouseValues read_house_values(store::Reader& reader, const Game& game);

// Without loading the game.
rules::HouseValues read_house_values(store::Reader& reader, const rules::System& system, store::GameKey game);

// The number of the audience's latest update, as of the entry.
std::uint32_t update_number(const stored::Entry& entry, rules::Audience audience);

// The entry made that update.
bool was_seen_by(const stored::Entry& entry, rules::Audience audience);

}  // namespace sandtable::host

#pragma once

#include "record/archive.hpp"
#include "store/transaction.hpp"

namespace sandtable::record {

// An export that has passed every check, as it is to be stored.
struct ImportedGame {
  store::GameRecord record;
  std::vector<store::GameSeed> seeds;

  // Null if its table has none. It must be stored before the game is.
  std::shared_ptr<const store::Picture> picture;

  // If the game is still in play, one more entry tells the table of the import, and a new seed begins with it.
  stored::Export file;

  const stored::Entry& last_entry() const { return *file.entries().rbegin(); }
};

// A Refusal names the first thing that is wrong with the file.
ImportedGame read_import(std::string_view bytes, const FindSystem& find_system, std::uint32_t time);

store::GameKey store_import(store::Transaction& transaction, const ImportedGame& game);

}  // namespace sandtable::record

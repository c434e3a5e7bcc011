#pragma once

#include "store/reader.hpp"
#include "support/server_process.hpp"

namespace sandtable::testing {

// What a running server's database holds of one game.
struct StoredGame {
  StoredGame(const ServerProcess& server, const std::string& id)
      : reader(server.data().path()), key(reader.game(id).value().key) {}

  stored::Entry last_entry() { return reader.last_entry(key); }

  std::string seed() {
    const Seed bytes = reader.seed(key);
    return {bytes.begin(), bytes.end()};
  }

  store::Reader reader;
  store::GameKey key;
};

}  // namespace sandtable::testing

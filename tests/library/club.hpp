#pragma once

#include <SQLiteCpp/SQLiteCpp.h>

#include "store/data_folder.hpp"
#include "support/author.hpp"
#include "support/club_night.hpp"
#include "support/front.hpp"
#include "support/matchers.hpp"
#include "tests/record/files.hpp"

namespace sandtable::testing {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

inline constexpr const char* mill = "the-mills-id";

// The real server, with a member who writes scenarios.
class WithALibrary : public ::testing::Test {
 protected:
  // He enrols by the invitation, takes its seat and watches.
  Client seated(const std::string& name, const wire::Invitations& game, int invitation) {
    Client player(server);
    const std::string& secret = game.invitations(invitation).secret();
    player.call(requests::open_link(secret));
    player.enrol(name, secret);
    player.call(requests::accept(secret));
    player.watch(game.game().id());
    return player;
  }

  void restart() {
    server.kill();
    server.start();
    ann.come_back();
  }

  // While the server is stopped.
  void change_database(const std::string& sql) {
    server.kill();
    SQLite::Database(store::database_file(server.data().path()).string(), SQLite::OPEN_READWRITE)
        .exec("PRAGMA foreign_keys = ON; " + sql);
    server.start();
    ann.come_back();
  }

  int rows_in(const std::string& table) const {
    SQLite::Database database(store::database_file(server.data().path()).string(), SQLite::OPEN_READONLY);
    return database.execAndGet("SELECT count(*) FROM " + table).getInt();
  }

  ServerProcess server;
  Author ann{server, "Ann"};
};

}  // namespace sandtable::testing

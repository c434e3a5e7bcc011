#include <SQLiteCpp/SQLiteCpp.h>

#include "store/data_folder.hpp"
#include "store/reader.hpp"
#include "support/club_night.hpp"
#include "support/matchers.hpp"
#include "support/patience.hpp"
#include "support/server_process.hpp"

namespace sandtable::testing {
namespace {

stored::Agenda agenda_on_disk(const ServerProcess& server, const std::string& game) {
  store::Reader reader(server.data().path());
  return reader.agenda(reader.game(game).value().key).items;
}

// Makes the stopped server's one game look as if its deadlines had been set that much earlier.
void age_deadlines(const ServerProcess& server, const std::string& game, std::uint32_t seconds) {
  stored::Agenda agenda = agenda_on_disk(server, game);
  for (stored::TimedMove& move : *agenda.mutable_deadlines()->mutable_moves()) {
    move.set_began_at(move.began_at() - seconds);
    move.set_due_at(move.due_at() - seconds);
  }

  const std::string body = agenda.SerializeAsString();
  SQLite::Database database(store::database_file(server.data().path()).string(), SQLite::OPEN_READWRITE);
  SQLite::Statement update(database, "UPDATE agendas SET body = ?, wake_at = wake_at - ?");
  update.bind(1, body.data(), static_cast<int>(body.size()));
  update.bind(2, seconds);
  update.exec();
}

TEST(AfterARestart, ADeadlinePassesWithNobodyConnected) {
  ServerProcess server;
  ClubNight night(server, {{"Ann", 0}, {"Bob", 1}});
  night.call("Bob", request_from("set_pace { pace { correspondence: true days: 1 } }"));
  night.call("Ann", end_go(night["Ann"]));

  server.kill();
  age_deadlines(server, night.game, 86'400 - 1);
  server.start();
  wait_until("time runs out", [&] { return agenda_on_disk(server, night.game).deadlines().moves(0).overdue(); });

  server.kill();
  server.start();
  night["Ann"].reconnect();
  EXPECT_TRUE(night["Ann"].company().deadlines(0).overdue());
  EXPECT_THAT(night["Ann"].attempt(request_from("chase { claim: true }")), IsDone());
  EXPECT_EQ(night["Ann"].update().view().result().headline(), "Blue wins");
}

}  // namespace
}  // namespace sandtable::testing

#include "support/club_night.hpp"
#include "store/reader.hpp"
#include "support/match.hpp"
#include "support/matchers.hpp"
#include "support/patience.hpp"
#include "support/server_process.hpp"

namespace sandtable::testing {
namespace {

stored::Entry latest_entry(const ServerProcess& server, const std::string& game) {
  store::Reader reader(server.data().path());
  return reader.last_entry(reader.game(game).value().key);
}

TEST(AfterARestart, BotsPlayOnWithNobodyConnected) {
  ServerProcess server;
  const ClubNight night(server, {{"random", 0, true}, {"random", 1, true}}, "khril", {setting("game.turns", "50")});
  server.kill();
  const stored::Entry at_the_kill = latest_entry(server, night.game);
  ASSERT_FALSE(at_the_kill.standing().finished());

  server.start();
  wait_until("the bots play on", [&] { return latest_entry(server, night.game).number() >= at_the_kill.number() + 5; });
}

TEST(AfterARestart, AnOrderStillWaitsForItsRealDie) {
  ServerProcess server;
  ClubNight night(server, {{"Ann", 0}, {"Bob", 1}, {"Uma"}});
  night.call("Uma", request_from("umpire_act { real_dice: true }"));
  night.call("Ann", end_go(night["Ann"]));
  const wire::Request ready = end_go(night["Bob"]);
  night.call("Bob", ready);

  server.kill();
  server.start();
  night["Bob"].reconnect();
  EXPECT_THAT(night["Bob"].attempt(ready), IsDone());

  Client& uma = night["Uma"];
  uma.reconnect();
  EXPECT_EQ(uma.company().proceedings().roll_wanted().sides(), 100);
  uma.call(request_from("umpire_act { enter_roll { number: 1 value: 12 } }"));
  EXPECT_THAT(text_of(uma.update().events()), ::testing::HasSubstr("Blue goes first"));
}

TEST(AfterARestart, TheClockRunsOutWithNobodyConnected) {
  ServerProcess server;
  ClubNight night(server, {{"Ann", 0}, {"Bob", 1}, {"Uma"}});
  night["Uma"].call(request_from("umpire_act { clock { seconds: 2 } }"));
  server.kill();

  server.start();
  wait_until("time is up", [&] { return latest_entry(server, night.game).kind() == stored::ENTRY_KIND_NOTICE; });
}

}  // namespace
}  // namespace sandtable::testing

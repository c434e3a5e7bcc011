#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>

#include "store/data_folder.hpp"
#include "support/front.hpp"
#include "support/matchers.hpp"
#include "support/patience.hpp"
#include "support/server_process.hpp"

namespace sandtable::testing {
namespace {

void restart_under(Front& front, ServerProcess& server) {
  server.kill();
  server.start();
  front.reconnect();
}

// For a force at full strength: the winner regains half of his loss, and the other a quarter.
int strength_after(const wire::Result& result, std::uint32_t side) {
  const int lost = result.sides(static_cast<int>(side)).percent_lost();
  const int left = 100 - lost + lost / (result.has_winner() && result.winner() == side ? 2 : 4);
  return left < 20 ? 0 : left;
}

TEST(AWholeCampaign, IsFoughtByBotsOnATableAndOnlineAcrossRestarts) {
  ServerProcess server;
  Front front(server, {{"Ann", 0}, {"Bob", 1}}, 3);
  front.march_to_battle();
  restart_under(front, server);

  front.agree(2, "bots");
  front.agree(1, "my-table");
  front.agree(3, "his-table");
  front.give("report", "Fusiliers", "answers { choice: 'first' } answers { number: 20 } answers { number: 60 }");
  restart_under(front, server);

  front.give("confirm", "Uhlans");
  EXPECT_EQ(front.strength_of("Fusiliers"), 90);
  EXPECT_EQ(front.strength_of("Uhlans"), 55);
  EXPECT_EQ(front.battle(1).game(), "");

  // With no umpire, a disputed battle is fought online.
  front.give("report", "Musketeers", "answers { choice: 'second' } answers { number: 90 } answers { number: 0 }");
  front.give("dispute", "Dragoons");
  restart_under(front, server);

  Client bots = front.visit("Ann", front.game_of(2));
  watch_until(bots, [&] { return bots.update().view().has_result(); });
  front.wait_until_over(2);
  const wire::Result& result = bots.update().view().result();
  EXPECT_GT(result.sides(0).percent_lost() + result.sides(1).percent_lost(), 0);
  EXPECT_EQ(front.strength_of("Rangers"), strength_after(result, 0));
  EXPECT_EQ(front.strength_of("Jaegers"), strength_after(result, 1));

  Client bob = front.visit("Bob", front.game_of(3));
  concede_game(bob);
  restart_under(front, server);
  front.wait_until_over(3);
  EXPECT_EQ(front.battle(3).text(), "Blue wins, losing 0% to Red's 0%.");

  front.play_until([&] { return front.creator.update().view().stage() == "Turn 3 of 3"; });
  front.send_orders();
  EXPECT_TRUE(front.is_over());
  EXPECT_EQ(times_told(front.creator, "is over"), 3);
  EXPECT_EQ(front["Ann"].call(requests::list_games()).lobby().games_size(), 2);
}

// A trigger in the database refuses one step of the way, so the server is killed exactly there.
struct Window {
  const char* name;
  const char* table;
  bool in_campaign;
  const char* condition;
};

std::ostream& operator<<(std::ostream& stream, const Window& window) {
  return stream << window.name;
}

class AKillAfterABattle : public ::testing::TestWithParam<Window> {
 protected:
  void run_sql(const std::string& sql) {
    constexpr int wait_milliseconds = 60'000;
    SQLite::Database(store::database_file(server.data().path()).string(), SQLite::OPEN_READWRITE, wait_milliseconds)
        .exec(sql);
  }

  ServerProcess server;
};

TEST_P(AKillAfterABattle, LeavesItsLossesToCountExactlyOnce) {
  Front front(server, {{"Ann", 0}, {"Bob", 1}, {"Uma"}});
  front.march_to_battle();
  front.agree(2, "online");
  const std::string game = front.game_of(2);

  Client uma = front.visit("Uma", game);
  uma.call(request_from("umpire_act { edit { piece: 1 remove: true } }"));

  const Window& window = GetParam();
  run_sql(
      fmt::format("CREATE TRIGGER window_of_test BEFORE INSERT ON {} WHEN NEW.game = (SELECT key FROM games WHERE id = "
                  "'{}') AND {} "
                  "BEGIN SELECT RAISE(ABORT, 'the window is open'); END",
                  window.table, window.in_campaign ? front.game : game, window.condition));

  Client ann = front.visit("Ann", game);
  concede_game(ann);
  wait_until("the step is refused", [&] { return server.log().find("the window is open") != std::string::npos; });
  if (window.in_campaign) {
    front.catch_up();
    ASSERT_EQ(front.strength_of("Rangers"), 100);
  } else {
    front.wait_until_over(2);
  }

  server.kill();
  run_sql("DROP TRIGGER window_of_test");
  server.start();

  // Until no game has anything left to do.
  SQLite::Database stored(store::database_file(server.data().path()).string(), SQLite::OPEN_READONLY, 60'000);
  wait_until("every dispatch is delivered",
             [&] { return stored.execAndGet("SELECT count(*) FROM agendas WHERE wake_at = 0").getInt() == 0; });
  front.reconnect();

  ASSERT_EQ(ann.update().view().result().sides(0).percent_lost(), 20);
  EXPECT_EQ(front.strength_of("Rangers"), 85);
  EXPECT_EQ(times_told(front["Ann"], "Rangers are at strength"), 1);
}

INSTANTIATE_TEST_SUITE_P(, AKillAfterABattle,
                         ::testing::Values(Window{"BeforeTheCampaignHears", "agendas", true, "TRUE"},
                                           Window{"BeforeTheCampaignCounts", "entries", true, "TRUE"},
                                           Window{"BeforeTheBattleKnows", "agendas", false, "NEW.wake_at IS NULL"}),
                         ::testing::PrintToStringParamName());

TEST(ACampaignOfBots, FightsItsOwnBattles) {
  ServerProcess server;
  Client creator(server);
  creator.enrol("Creator", server.club_secret());
  const wire::Request create =
      request_from(fmt::format("create_game {{ club_secret: '{}' scenario: 'long-front' seats {{ bot: 'scripted' }} "
                               "seats {{ side: 1 bot: 'scripted' }} }}",
                               server.club_secret()));
  creator.watch(creator.call(create).invitations().game().id());

  const auto has_counted = [](const wire::Battle& battle) { return battle.role() == "over" && !battle.game().empty(); };
  const auto battles = [&] { return creator.update().view().battles(); };
  watch_until(creator,
              [&] { return std::ranges::any_of(battles(), has_counted) || creator.update().view().has_result(); });
  EXPECT_TRUE(std::ranges::any_of(battles(), has_counted));
}

}  // namespace
}  // namespace sandtable::testing

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>
#include <google/protobuf/stubs/logging.h>

#include <atomic>

#include "support/club_night.hpp"
#include "support/match.hpp"
#include "support/matchers.hpp"
#include "tests/net/thread_server.hpp"

namespace sandtable::testing {
namespace {

// Each is done to a game of its own, whose key is ?1. Bytes that parse are the more dangerous.
constexpr const char* damages[] = {
    "UPDATE entries SET body = x'FFFF' WHERE game = ?1",
    "UPDATE entries SET body = x'' WHERE game = ?1",
    "UPDATE entries SET body = substr(body, 1, length(body) / 2) WHERE game = ?1",
    "UPDATE entries SET body = CAST(body || x'4A00' AS BLOB) WHERE game = ?1",      // an empty state
    "UPDATE entries SET body = CAST(body || x'5063' AS BLOB) WHERE game = ?1",      // a state's version of 99
    "UPDATE entries SET body = CAST(body || x'7A021009' AS BLOB) WHERE game = ?1",  // waiting for side 9
    "UPDATE entries SET body = (SELECT body FROM entries WHERE game = 1 AND number = 1) WHERE game = ?1",
    "DELETE FROM entries WHERE game = ?1",
    "UPDATE games SET scenario = x'FFFF' WHERE key = ?1",
    "UPDATE games SET scenario = x'' WHERE key = ?1",
    "UPDATE games SET scenario = (SELECT scenario FROM games WHERE key = 1) WHERE key = ?1",
    "UPDATE games SET info = x'FFFF' WHERE key = ?1",
    "UPDATE games SET info = x'' WHERE key = ?1",
    "UPDATE games SET origin = x'0A0178' WHERE key = ?1",  // a battle of a campaign that is not there
    "UPDATE agendas SET body = x'FFFF' WHERE game = ?1",
    "UPDATE agendas SET body = x'3A040A020809' WHERE game = ?1",  // a deadline for side 9
    "UPDATE seats SET terms = x'FFFF' WHERE game = ?1",
    "UPDATE seats SET terms = x'' WHERE game = ?1",
    "UPDATE seats SET side = 9 WHERE game = ?1",
    "DELETE FROM seats WHERE game = ?1",
    "UPDATE house_rules SET body = x'FFFF' WHERE game = ?1",
    "UPDATE seeds SET seed = x'00' WHERE game = ?1",
    "UPDATE chat SET body = x'FFFF' WHERE game = ?1",
};

// An index out of range throws in a build with assertions, and passes for a handled fault. In a release it crashes.
class FailedAssertions {
 public:
  FailedAssertions() : earlier_(google::protobuf::SetLogHandler(note)) {}
  ~FailedAssertions() { google::protobuf::SetLogHandler(earlier_); }

  static int take_count() { return count_.exchange(0); }

 private:
  static void note(google::protobuf::LogLevel level, const char* /*file*/, int /*line*/, const std::string& /*text*/) {
    count_ += level == google::protobuf::LOGLEVEL_FATAL ? 1 : 0;
  }

  static inline std::atomic<int> count_ = 0;
  google::protobuf::LogHandler* earlier_;
};

// Ann plays both sides of it, by correspondence.
std::string start_victim(Client& ann, const std::string& club_secret) {
  wire::Request create = requests::create_game(club_secret, {0, 1});
  create.mutable_create_game()->set_scenario("patrol");
  create.mutable_create_game()->mutable_pace()->set_correspondence(true);
  create.mutable_create_game()->mutable_pace()->set_days(3);

  std::string game = ann.call(create).invitations().game().id();
  ann.watch(game);
  ann.call(requests::say("Hello"));
  return game;
}

void damage_games(const TempFolder& folder, const std::vector<std::string>& victims) {
  SQLite::Database database(store::database_file(folder.path()).string(), SQLite::OPEN_READWRITE);
  for (std::size_t index = 0; index < victims.size(); ++index) {
    SQLite::Statement damage(database, damages[index]);
    damage.bind(1, database.execAndGet(fmt::format("SELECT key FROM games WHERE id = '{}'", victims[index])).getInt());
    ASSERT_GT(damage.exec(), 0) << damages[index];
  }

  // So that start-up opens every one of them.
  database.exec("UPDATE agendas SET wake_at = 0");
}

// Each must be answered, one way or the other.
void try_everything_in(Client& player, const std::string& game) {
  player.attempt(requests::glance_at_game(game));
  player.attempt(requests::reinvite(game, std::nullopt));

  const wire::Reply watched = player.attempt(requests::watch(game));
  if (watched.has_refusal()) {
    EXPECT_THAT(watched, IsRefused(wire::REFUSAL_CODE_FAULT, "Tell whoever runs it"));
    return;
  }

  if (const std::optional<wire::Offer> offer = offer_of_kind(player, wire::OFFER_KIND_DONE)) {
    player.attempt(take_up(*offer));
  }
  for (const char* request : {"look { piece: 1 }", "say { text: 'Hello?' }", "read_timeline {}", "read_luck {}",
                              "read_moment { update: 1 }", "chase {}", "read_proof {}"}) {
    player.attempt(request_from(request));
  }
}

TEST(CorruptGames, HarmNoOtherGameNorTheLobbyNorTheStart) {
  const TempFolder folder;
  std::optional<ThreadServer> server(std::in_place, net::ServerSettings(), &folder);
  Match sound(*server);

  std::vector<std::string> victims;
  {
    Client ann(*server, sound.ann.member_secret());
    while (victims.size() < std::size(damages)) {
      victims.push_back(start_victim(ann, server->club_secret()));
    }
  }

  server.reset();
  damage_games(folder, victims);
  const FailedAssertions assertions;
  server.emplace(net::ServerSettings(), &folder);

  Client ann(*server, sound.ann.member_secret());
  const wire::Lobby lobby = ann.call(requests::list_games()).lobby();
  EXPECT_EQ(std::ranges::count(lobby.games(), sound.game, &wire::GameSummary::id), 1);
  for (const wire::GameSummary& listed : lobby.games()) {
    EXPECT_EQ(listed.scenario().sides_size(), 2);
    EXPECT_THAT(listed.waiting_for(), ::testing::Each(::testing::Lt(2U)));
  }

  // These two visit all her games.
  EXPECT_TRUE(ann.attempt(requests::rename("Annie")).has_welcome());
  wire::Request holiday;
  holiday.mutable_set_holiday()->set_until(host::seconds_since_1970() + 24 * 60 * 60);
  EXPECT_FALSE(ann.attempt(holiday).has_refusal());
  EXPECT_EQ(FailedAssertions::take_count(), 0);

  for (std::size_t index = 0; index < victims.size(); ++index) {
    SCOPED_TRACE(damages[index]);
    Client player(*server, sound.ann.member_secret());
    try_everything_in(player, victims[index]);
    EXPECT_EQ(FailedAssertions::take_count(), 0);
  }

  sound.ann.reconnect();
  sound.bob.reconnect();
  sound.play_orders(5);
}

}  // namespace
}  // namespace sandtable::testing

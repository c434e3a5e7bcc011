#include <sys/resource.h>

#include <future>
#include <list>
#include <set>

#include "stored_game.hpp"
#include "support/match.hpp"
#include "support/matchers.hpp"
#include "support/patience.hpp"
#include "support/sockets.hpp"

namespace sandtable::testing {
namespace {

using ::testing::HasSubstr;

class Durability : public ::testing::Test {
 protected:
  void crash_and_come_back() {
    server.kill();
    server.start();
    match.ann.reconnect();
    match.bob.reconnect();
  }

  // What a new device of his is told, which is what the disk holds.
  void expect_all_kept(const Client& player) {
    Client fresh(server, player.member_secret());
    fresh.watch(match.game);

    EXPECT_EQ(text_of(fresh.events()), text_of(player.events()));
    EXPECT_EQ(text_of(fresh.chat()), text_of(player.chat()));
    EXPECT_EQ(fresh.update().number(), player.update().number());
    EXPECT_EQ(fresh.update().view().DebugString(), player.update().view().DebugString());
    EXPECT_EQ(text_of(fresh.update().offers()), text_of(player.update().offers()));
    EXPECT_EQ(fresh.snapshot().seed_hash(), player.snapshot().seed_hash());
  }

  // Lowers or restores one of the running server's limits.
  void set_limit(decltype(RLIMIT_FSIZE) resource, rlim_t most) {
    rlimit limit{};
    ASSERT_EQ(::prlimit(server.process().id(), resource, nullptr, &limit), 0);
    limit.rlim_cur = std::min(most, limit.rlim_max);
    ASSERT_EQ(::prlimit(server.process().id(), resource, &limit, nullptr), 0);
  }

  ServerProcess server;

  // Long enough that no test here meets its end.
  Match match{server, {setting("game.turns", "50")}};
};

TEST_F(Durability, AllThatWasSeenOutlivesAKill) {
  match.play_orders(30);
  match.bob.call(requests::say("Your move"));
  match.ann.catch_up();
  const std::string club_link = server.club_link();

  server.kill();
  server.start();

  expect_all_kept(match.ann);
  expect_all_kept(match.bob);
  EXPECT_EQ(server.club_link(), club_link);

  match.ann.reconnect();
  match.bob.reconnect();
  match.play_orders(5);
}

TEST_F(Durability, AnOrderCaughtByAKillIsAppliedOnceWhenSentAgain) {
  for (int kill = 0; kill < 8; ++kill) {
    const std::uint32_t entries = StoredGame(server, match.game).last_entry().number();
    const Match::Move move = match.pick_move();
    const wire::Request order = requests::give(move.order);

    // The kill falls before, during or after the commit.
    move.player->send(order);
    std::this_thread::sleep_for(std::chrono::microseconds(kill * kill * 200));
    crash_and_come_back();

    move.player->call(order);
    match.other(*move.player).catch_up();
    EXPECT_EQ(StoredGame(server, match.game).last_entry().number(), entries + 1);
  }
  expect_all_kept(match.ann);
}

TEST_F(Durability, AnOrderSentTwiceRollsOnceEvenAcrossARestart) {
  wire::Request order;
  Client* player = nullptr;
  do {
    const Match::Move move = match.pick_move();
    player = move.player;
    order = requests::give(move.order);
    player->call(order);
    match.other(*player).catch_up();
  } while (StoredGame(server, match.game).last_entry().rolls().empty());

  const std::string rolled = StoredGame(server, match.game).last_entry().DebugString();
  const std::string seen = text_of(player->events());

  EXPECT_THAT(player->attempt(order), IsDone());
  crash_and_come_back();
  EXPECT_THAT(player->attempt(order), IsDone());

  EXPECT_EQ(StoredGame(server, match.game).last_entry().DebugString(), rolled);
  EXPECT_EQ(text_of(player->events()), seen);
}

TEST_F(Durability, AClientThatWasCutOffCatchesUp) {
  Client tablet(server, match.bob.member_secret());
  tablet.watch(match.game);
  match.play_orders(5);
  tablet.catch_up();
  tablet.drop_line();
  const std::uint32_t seen = tablet.update().number();

  match.play_orders(10);
  match.ann.call(requests::say("Are you there?"));
  tablet.reconnect();

  EXPECT_EQ(tablet.snapshot().events_from(), seen + 1);
  EXPECT_EQ(text_of(tablet.events()), text_of(match.bob.events()));
  expect_all_kept(tablet);
}

TEST_F(Durability, ANewConnectionActsWhileTheOldHangsHalfOpen) {
  const Match::Move move = match.pick_move();
  const std::unique_ptr<Line> hanging = move.player->drop_line();

  move.player->reconnect();
  match.play(move);
  match.play_orders(10);

  EXPECT_EQ(StoredGame(server, match.game).last_entry().number(), 12);
}

TEST_F(Durability, AFailingCommitSendsNothingAndPlayResumes) {
  match.play_orders(3);
  const Match::Move move = match.pick_move();
  const wire::Request order = requests::give(move.order);
  const std::uint32_t update = match.ann.update().number();

  // No file may grow, as on a full disk.
  set_limit(RLIMIT_FSIZE, 4096);
  for (const wire::Request& request :
       {order, requests::say("Hello"), requests::rename("Lost"), requests::create_game(server.club_secret())}) {
    EXPECT_THAT(move.player->attempt(request), IsRefused(wire::REFUSAL_CODE_TRY_LATER, "could not save"));
  }

  match.other(*move.player).catch_up();
  EXPECT_EQ(match.ann.update().number(), update);
  EXPECT_TRUE(match.ann.chat().empty() && match.bob.chat().empty());
  EXPECT_TRUE(move.player->call(requests::ask(move.order)).advice().has_preview());
  expect_all_kept(match.bob);

  set_limit(RLIMIT_FSIZE, RLIM_INFINITY);
  move.player->call(order);
  crash_and_come_back();
  EXPECT_EQ(StoredGame(server, match.game).last_entry().number(), 5);
  EXPECT_THAT(server.log(), HasSubstr("A commit failed"));
  match.play_orders(3);
}

TEST_F(Durability, WithNoFileDescriptorLeftANewcomerWaitsAndPlayGoesOn) {
  set_limit(RLIMIT_NOFILE, 64);
  std::list<PlainSocket> crowd;
  while (crowd.size() < 80) {
    crowd.emplace_back(server.port());
  }
  wait_until("it ran out", [&] { return server.log().find("not being taken") != std::string::npos; });

  PlainSocket newcomer(server.port());
  newcomer.send("GET /healthz HTTP/1.1\r\n\r\n");
  match.play_orders(3);

  crowd.clear();
  EXPECT_THAT(newcomer.receive_until("ok\n"), HasSubstr("200 OK"));
}

TEST(ManyGames, GoOnAtOnceWithoutMixing) {
  constexpr int games = 12;
  constexpr int orders = 15;
  ServerProcess server;

  const auto play = [&server](int index) {
    Match match(server);
    match.random.seed(index);
    match.ann.call(requests::say(match.game));
    match.play_orders(orders);

    EXPECT_EQ(match.bob.chat().size(), 1);
    EXPECT_EQ(match.bob.chat().at(0).text(), match.game);
    return match.game;
  };

  std::vector<std::future<std::string>> tables;
  tables.reserve(games);
  for (int index = 0; index < games; ++index) {
    tables.push_back(std::async(std::launch::async, play, index));
  }

  std::set<std::string> seeds;
  for (std::future<std::string>& table : tables) {
    StoredGame stored(server, table.get());
    EXPECT_EQ(stored.last_entry().number(), orders + 1);
    seeds.insert(stored.seed());
  }
  EXPECT_EQ(seeds.size(), games);
}

}  // namespace
}  // namespace sandtable::testing

#include <list>

#include "support/club_night.hpp"
#include "support/match.hpp"
#include "support/matchers.hpp"
#include "support/patience.hpp"
#include "tests/net/thread_server.hpp"

// The addresses here are only words in a header. Every connection is to loopback.
namespace sandtable::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::StartsWith;

// Loopback is a stranger like any other, as it would be with no proxy in front.
net::ServerSettings facing_strangers(const net::AddressLimits& per_address = {}) {
  return {.proxies = {}, .unlimited = {}, .per_address = per_address};
}

TEST(BehindAProxy, EachAddressHasItsOwnConnections) {
  ThreadServer server({.per_address = {.sockets = 2}});
  Forwarded hall(server, "192.0.2.1");
  const Client first(hall);
  std::optional<Client> second(hall);

  for (const char* header : {"X-Forwarded-For: 192.0.2.1\r\n", "X-Forwarded-For: 127.0.0.1, 192.0.2.1\r\n",
                             "X-Forwarded-For: 198.51.100.7\r\nx-forwarded-for: 192.0.2.1\r\n"}) {
    EXPECT_THAT(server.exchange(upgrade_request(header)), AllOf(StartsWith("HTTP/1.1 429"), HasSubstr("Close some")));
  }
  EXPECT_NO_THROW(Forwarded(server, "192.0.2.2").connect());

  second.reset();
  wait_until("the others had gone", [&] { return server.counts().sockets == 1; });
  EXPECT_NO_THROW(hall.connect());
}

TEST(BehindAProxy, OnlyTheServersOwnMachineIsNotLimited) {
  ThreadServer server({.per_address = {.sockets = 1}});
  const Client first(server);
  const Client second(server);

  Forwarded nameless(server, "unknown");
  const Client stranger(nameless);
  EXPECT_THROW(nameless.connect(), std::runtime_error);
}

TEST(WithNoProxy, TheHeaderIsNotBelieved) {
  ThreadServer server(facing_strangers({.sockets = 1}));
  const Client first(server);
  EXPECT_THROW(Forwarded(server, "192.0.2.2").connect(), std::runtime_error);
}

TEST(SlowHandshakes, MakeWayForWhoeverComesNextFromTheirAddress) {
  constexpr std::size_t allowed = 10;
  net::ServerSettings settings = facing_strangers({.http_connections = allowed});
  settings.http_time = 2 * patience;
  ThreadServer server(settings);

  std::list<PlainSocket> dawdlers;
  while (dawdlers.size() < 3 * allowed) {
    dawdlers.emplace_back(server.port()).send("GET /ws HTTP/1.1\r\nHo");
  }

  Match match(server);
  match.play_orders(2);
  EXPECT_EQ(dawdlers.front().receive_all(), "");
  EXPECT_LE(server.counts().connections, allowed + 2);
}

TEST(SlowHandshakes, GainNoTimeByTrickling) {
  ThreadServer server({.http_time = std::chrono::milliseconds(100)});
  PlainSocket dawdler(server.port());
  dawdler.send("GET /ws HTTP/1.1\r\nCookie: ");
  const Client witness(server);

  // The headers would never be too long within the test's patience.
  wait_until("he was cut off", [&] {
    dawdler.send("x");
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
    return server.counts().connections == 1;
  });
  EXPECT_EQ(dawdler.receive_all(), "");
}

TEST(GuessedLinks, AreHeldBackWhileARightOneAtTheSameAddressIsNot) {
  ThreadServer server({.per_address = {.wrong_links_in_burst = 3, .wrong_links_a_minute = 1}});
  Forwarded hall(server, "192.0.2.1");
  const std::vector<wire::Request> guesses{requests::hello(requests::unique_text()), requests::open_link("guess"),
                                           requests::create_game("guess")};

  Client guesser(hall);
  for (const wire::Request& guess : guesses) {
    EXPECT_THAT(guesser.attempt(guess), IsRefused(wire::REFUSAL_CODE_BAD_LINK, "link"));
  }
  EXPECT_EQ(server.counts().pauses, 0);

  // A new connection does not start afresh.
  Client again(hall);
  again.send(guesses[1]);
  wait_until("the guess was read", [&] { return server.counts().wrong_links == 4; });
  EXPECT_EQ(server.counts().pauses, 1);

  Client member(hall);
  member.call(requests::open_link(server.club_secret()));
  member.enrol("Ann", server.club_secret());
  Forwarded elsewhere(server, "192.0.2.2");
  EXPECT_THAT(Client(elsewhere).attempt(guesses[1]), IsRefused(wire::REFUSAL_CODE_BAD_LINK, "link"));
  EXPECT_EQ(server.counts().pauses, 1);
}

TEST(GuessedLinks, AreStillAnsweredAndAtTheSteadyRate) {
  ThreadServer server(facing_strangers({.wrong_links_in_burst = 0, .wrong_links_a_minute = 3'000}));
  Client guesser(server);

  const auto start = net::Clock::now();
  for (int guess = 0; guess < 5; ++guess) {
    EXPECT_THAT(guesser.attempt(requests::open_link("guess")), IsRefused(wire::REFUSAL_CODE_BAD_LINK, "link"));
  }
  EXPECT_GE(net::Clock::now() - start, std::chrono::milliseconds(100));
}

TEST(AnAddress, MakesOnlySoManyMembersAndGames) {
  ThreadServer server({.per_address = {.members_an_hour = 1, .games_an_hour = 2, .games_of_bots_an_hour = 1}});
  Forwarded hall(server, "2001:db8:0:1::1");
  Forwarded same_hall(server, "2001:db8:0:1::2");
  const std::string club = server.club_secret();

  Client ann(hall);
  ann.enrol("Ann", club);
  EXPECT_THAT(Client(same_hall).attempt(requests::enrol("Bob", requests::unique_text(), club)),
              IsRefused(wire::REFUSAL_CODE_TRY_LATER, "new members"));

  const auto game_of_bots = [&club] {
    return request_from("create_game { club_secret: '" + club + "' scenario: 'patrol'" +
                        " seats { bot: 'random' } seats { side: 1 bot: 'random' } }");
  };
  ann.call(game_of_bots());
  EXPECT_THAT(ann.attempt(game_of_bots()), IsRefused(wire::REFUSAL_CODE_TRY_LATER, "only the computer plays"));
  ann.call(requests::create_game(club, {0}));
  EXPECT_THAT(ann.attempt(requests::create_game(club, {0})), IsRefused(wire::REFUSAL_CODE_TRY_LATER, "new games"));

  Forwarded elsewhere(server, "2001:db8:0:2::1");
  Client bob(elsewhere);
  bob.enrol("Bob", club);
  bob.call(requests::create_game(club, {0}));
}

TEST(AWholeClub, BehindOneAddressJoinsAndThenAllComesBackAtOnce) {
  constexpr std::size_t people = 60;
  net::ServerSettings settings = facing_strangers();
  settings.http_time = settings.idle_time = 2 * patience;
  ThreadServer server(settings);

  // These stay half open, as they do when the hall's network fails.
  std::list<Client> tabs;
  while (tabs.size() < 2 * people) {
    Client& first = tabs.emplace_back(server);
    first.enrol("Member", server.club_secret());
    tabs.emplace_back(server, first.member_secret());
  }

  std::list<PlainSocket> returning;
  {
    const std::promise<void> hold = server.hold_loop();
    while (returning.size() < tabs.size()) {
      returning.emplace_back(server.port());
    }
  }
  for (PlainSocket& socket : returning) {
    socket.send(upgrade_request());
  }
  for (PlainSocket& socket : returning) {
    EXPECT_THAT(socket.receive_until("\r\n\r\n"), StartsWith("HTTP/1.1 101"));
  }

  Match(server).play_orders(2);
  EXPECT_EQ(server.counts().address_full, 0);
}

}  // namespace
}  // namespace sandtable::testing

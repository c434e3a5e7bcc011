#include <fstream>
#include <sstream>

#include "common/random_orders.hpp"
#include "net/outbox.hpp"
#include "support/club_night.hpp"
#include "support/match.hpp"
#include "support/matchers.hpp"
#include "support/patience.hpp"
#include "tests/net/thread_server.hpp"

namespace sandtable::testing {
namespace {

constexpr int flood = 40;

// The answer to it shows where the piece can reach.
wire::Request costly_preview(Match& match) {
  wire::Order order = begin_order(offer_of_kind(match.ann, wire::OFFER_KIND_MOVE).value());
  return requests::ask(order);
}

void begin_anns_first_turn(Match& match) {
  while (match.ann.update().view().setting_up() || !offer_of_kind(match.ann, wire::OFFER_KIND_MOVE)) {
    Client& player = match.player(match.ann.update().view().waiting_for(0));
    player.call(end_go(player));
    match.other(player).catch_up();
  }
}

// The most that the system holds unsent for any one connection to the port.
std::size_t longest_send_queue(std::uint16_t port) {
  std::size_t longest = 0;
  std::ifstream table("/proc/net/tcp");
  std::string line;
  for (std::getline(table, line); std::getline(table, line);) {
    std::string local;
    std::string queues;
    std::string skipped;
    std::istringstream(line) >> skipped >> local >> skipped >> skipped >> queues;
    if (std::stoul(local.substr(local.find(':') + 1), nullptr, 16) == port) {
      longest = std::max<std::size_t>(longest, std::stoul(queues, nullptr, 16));
    }
  }
  return longest;
}

TEST(AFloodOfPreviews, DoesNotGoBeforeAnyoneElse) {
  ThreadServer server;
  Match match(server);
  begin_anns_first_turn(match);
  Client anns_tablet(server, match.ann.member_secret());
  anns_tablet.watch(match.game);
  match.ann.catch_up();
  const std::size_t before = match.ann.received().size();

  std::uint32_t last = 0;
  {
    const std::promise<void> hold = server.hold_loop();
    for (int sent = 0; sent < flood; ++sent) {
      last = match.ann.send(costly_preview(match));
    }
    anns_tablet.send(request_from("signal { side: 0 points { x: 100 y: 100 } }"));
  }
  match.ann.await(last);

  const auto first = match.ann.received().begin() + static_cast<std::ptrdiff_t>(before);
  EXPECT_LE(std::ranges::find_if(first, match.ann.received().end(), &wire::Reply::has_signal) - first, 3);
  EXPECT_TRUE(match.ann.received().back().advice().blanks(0).has_reach());
}

TEST(AFloodOfPreviews, LeavesMostOfTheLoopsTimeToOthers) {
  ThreadServer server({.per_address = {.loop_burst = {}}});
  Match match(server);
  begin_anns_first_turn(match);

  const auto start = net::Clock::now();
  const net::Counts before = server.counts();
  for (int sent = 0; sent < 5; ++sent) {
    match.ann.call(costly_preview(match));
    match.ann.call(requests::look(1));
  }
  const net::Counts after = server.counts();
  match.ann.catch_up();

  // The slower the machine, the more surely it holds.
  EXPECT_GE(net::Clock::now() - start, (after.time_in_requests - before.time_in_requests) * 3);
  EXPECT_GT(after.pauses, before.pauses);
}

TEST(AFloodOfChanges, TakesOneTurnAtATimeAndOtherGamesGoOn) {
  ThreadServer server;
  Match flooded(server);
  Match other(server);
  const wire::Request order = requests::give(flooded.ann.pick_order(flooded.random).value());

  std::uint32_t last = 0;
  std::uint32_t bobs = 0;
  {
    const std::promise<void> hold = server.hold_loop();
    for (int sent = 0; sent < flood; ++sent) {
      flooded.ann.send(requests::say("Again"));
      last = flooded.ann.send(order);
    }
    bobs = flooded.bob.send(requests::say("Stop that"));
  }
  other.play_orders(3);
  flooded.bob.await(bobs);

  EXPECT_THAT(flooded.ann.await(last), IsDone());
  EXPECT_EQ(flooded.ann.update().number(), 2);
  EXPECT_LE(std::ranges::find(flooded.ann.chat(), "Stop that", &wire::ChatLine::text) - flooded.ann.chat().begin(), 1);
}

TEST(AStalledReader, HoldsNobodyUpAndIsDroppedWithinAMegabyte) {
  ThreadServer server({.idle_time = patience});
  Match match(server);
  Client stalled = match.onlooker();

  // More than the system's buffers will take, so that the server has to hold a reply for him.
  for (int request = 0; request < 1'000; ++request) {
    stalled.send(requests::read_rules());
  }
  match.play_orders(10);

  std::string long_line;
  while (long_line.size() < 4 * limits::chat_characters) {
    long_line += "\xF0\x9F\x8E\xB2";
  }

  match.bob.drop_line();
  std::size_t in_system = 0;
  std::size_t said = 0;
  for (int line = 0; said < 2 * limits::unsent_bytes && match.ann.company().onlookers() > 0; ++line) {
    in_system = line % 20 == 0 ? std::max(in_system, longest_send_queue(server.port())) : in_system;
    match.ann.call(requests::say(long_line));
    said += long_line.size();
  }

  EXPECT_EQ(server.counts().stalled_readers, 1);
  EXPECT_GT(in_system, 0);
  EXPECT_LE(in_system + net::Outbox::room, limits::unsent_bytes);
  EXPECT_LT(longest_send_queue(server.port()), in_system);
}

}  // namespace
}  // namespace sandtable::testing

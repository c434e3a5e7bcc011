#include "net/callers.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "common/refusal.hpp"

namespace sandtable::net {
namespace {

constexpr Clock::time_point noon{std::chrono::hours(12)};

IpAddress ip(std::string_view text) {
  return parse_ip_address(text).value();
}

std::string client_at(std::string_view peer, std::string_view forwarded_for) {
  return text_of(client_behind(ip(peer), forwarded_for, {parse_network("::1"), parse_network("10.0.0.0/9")}));
}

TEST(Networks, HoldTheAddressesThatShareTheirBits) {
  EXPECT_TRUE(parse_network("10.0.0.0/9").holds(ip("10.127.0.1")));
  EXPECT_FALSE(parse_network("10.0.0.0/9").holds(ip("10.128.0.1")));
  EXPECT_TRUE(parse_network("192.0.2.1").holds(ip("::ffff:192.0.2.1")));
  EXPECT_TRUE(parse_network("fd00::/8").holds(ip("fd12::1")));
  EXPECT_FALSE(parse_network("0.0.0.0/0").holds(ip("2001:db8::1")));

  for (const char* wrong : {"", "localhost", "10.0.0/8", "10.0.0.0/", "10.0.0.0/33", "::/129", "::/-1", "::1/8x"}) {
    EXPECT_THROW(parse_network(wrong), Refusal) << wrong;
  }
}

TEST(AClient, IsTheLastAddressThatOurOwnProxiesName) {
  EXPECT_EQ(client_at("::1", "192.0.2.1"), "192.0.2.1");
  EXPECT_EQ(client_at("::1", "198.51.100.7, 192.0.2.1 ,\t10.0.0.2"), "192.0.2.1");
  EXPECT_EQ(client_at("::1", "192.0.2.1:4711"), "192.0.2.1");
  EXPECT_EQ(client_at("::1", "[2001:db8::1]:4711"), "2001:db8::1");
}

TEST(AClient, CannotNameAnotherAddressForHimself) {
  EXPECT_EQ(client_at("192.0.2.1", "198.51.100.7"), "192.0.2.1");
  EXPECT_EQ(client_at("::1", "::1, 192.0.2.1"), "192.0.2.1");
  EXPECT_EQ(client_at("::1", "198.51.100.7, unknown"), "::1");
}

TEST(Callers, AreOneToAnIpv4AddressOrASlash64) {
  Callers callers({});
  EXPECT_EQ(callers.at(ip("2001:db8:0:1::1")), callers.at(ip("2001:db8:0:1:ffff::2")));
  EXPECT_NE(callers.at(ip("2001:db8:0:1::1")), callers.at(ip("2001:db8:0:2::1")));
  EXPECT_NE(callers.at(ip("192.0.2.1")), callers.at(ip("192.0.2.2")));
}

TEST(Callers, AreBoundedAndKeepThoseWhoAreHereOrOweMost) {
  Callers callers({.games_an_hour = 1}, 100);
  const std::shared_ptr<Caller> present = callers.at(ip("192.0.2.1"));
  ASSERT_TRUE(callers.at(ip("192.0.2.2"))->take_ration(host::Rationed::game, noon));

  for (int stranger = 0; stranger < 2'000; ++stranger) {
    callers.at(ip(fmt::format("2001:db8:{:x}::1", stranger)))->wait_for_wrong_link(noon);
    ASSERT_LE(callers.size(), 101);
  }

  EXPECT_EQ(callers.at(ip("192.0.2.1")), present);
  EXPECT_FALSE(callers.at(ip("192.0.2.2"))->take_ration(host::Rationed::game, noon));
}

TEST(ACaller, GetsHisRationBackAsTheHourPasses) {
  Caller caller({}, {.members_an_hour = 2});
  EXPECT_TRUE(caller.take_ration(host::Rationed::member, noon));
  EXPECT_TRUE(caller.take_ration(host::Rationed::member, noon));
  EXPECT_FALSE(caller.take_ration(host::Rationed::member, noon + std::chrono::minutes(29)));
  EXPECT_TRUE(caller.take_ration(host::Rationed::member, noon + std::chrono::minutes(30)));
}

TEST(ACaller, WaitsLongerForEachWrongLinkButNeverLong) {
  Caller caller({}, {});
  for (int guess = 0; guess < limits::wrong_links_in_burst; ++guess) {
    ASSERT_EQ(caller.wait_for_wrong_link(noon).count(), 0);
  }

  EXPECT_EQ(caller.wait_for_wrong_link(noon), std::chrono::seconds(2));
  EXPECT_EQ(caller.wait_for_wrong_link(noon), std::chrono::seconds(4));
  for (int guess = 0; guess < 1'000; ++guess) {
    ASSERT_EQ(caller.wait_for_wrong_link(noon), longest_pause);
  }
  EXPECT_EQ(caller.wait_for_wrong_link(noon + std::chrono::seconds(10)).count(), 0);
}

TEST(ACaller, HasNoMoreOfTheLoopForHavingManyConnections) {
  constexpr std::chrono::milliseconds cost(20);
  constexpr std::chrono::seconds span(400);
  Caller caller({}, {});
  caller.sockets = 50;

  std::vector<Clock::time_point> next_request(caller.sockets, noon);
  Clock::time_point now = noon;
  Clock::duration used{};
  for (; now < noon + span; used += cost) {
    const auto first = std::ranges::min_element(next_request);
    now = std::max(now, *first) + cost;
    *first = now + caller.wait_for_request(now, cost);
  }

  EXPECT_LT(used, span / limits::loop_parts_an_address + std::chrono::seconds(10));
  EXPECT_LE(caller.wait_for_request(now, std::chrono::microseconds(100)), std::chrono::milliseconds(10));
}

}  // namespace
}  // namespace sandtable::net

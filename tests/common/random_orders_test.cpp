#include "common/random_orders.hpp"

#include <gmock/gmock.h>

#include <set>

#include "common/length.hpp"
#include "tests/common/drill.hpp"

namespace sandtable {
namespace {

std::vector<wire::Order> drill_orders(std::uint64_t seed) {
  const Drill drill;
  const std::vector<wire::Offer> offers(drill.update.offers().begin(), drill.update.offers().end());
  std::mt19937_64 random(seed);

  std::vector<wire::Order> orders(300);
  std::generate(orders.begin(), orders.end(),
                [&] { return random_order(offers, drill.context().ask, random).value(); });
  return orders;
}

TEST(RandomOrders, AreAcceptedAndUseEveryOfferButAsides) {
  const Drill drill;
  std::set<std::string> verbs;
  for (const wire::Order& order : drill_orders(1)) {
    EXPECT_TRUE(drill.ask(order).has_preview()) << order.DebugString();
    verbs.insert(order.verb());
  }
  EXPECT_THAT(verbs, ::testing::ElementsAre("done", "drive", "fire", "land", "snipe", "team-pose"));
}

TEST(RandomOrders, KeepToEachBlanksRangeAndCarryTheOffersToken) {
  std::set<int> rounds;
  for (const wire::Order& order : drill_orders(2)) {
    if (order.verb() == "fire") {
      rounds.insert(order.answers(1).number());
      EXPECT_EQ(order.token(), 10 + order.piece());
    } else if (order.verb() == "drive") {
      EXPECT_TRUE(within(from_wire(order.answers(0).point()), {100, 200}, 500));
    }
  }
  EXPECT_THAT(rounds, ::testing::ElementsAre(1, 3, 5, 7, 9));
}

TEST(RandomOrders, FollowTheirSeed) {
  const auto text_of = [](std::uint64_t seed) {
    std::string text;
    for (const wire::Order& order : drill_orders(seed)) {
      text += order.DebugString();
    }
    return text;
  };
  EXPECT_EQ(text_of(3), text_of(3));
  EXPECT_NE(text_of(3), text_of(4));
}

TEST(RandomOrders, GiveUpWhenEverythingIsRefused) {
  const std::vector<wire::Offer> offers(2);
  const auto refuse_all = [](const wire::Order&) { return from_text<wire::Advice>(R"(refusal: "No.")"); };
  std::mt19937_64 random(1);

  EXPECT_FALSE(random_order(offers, refuse_all, random).has_value());
}

}  // namespace
}  // namespace sandtable

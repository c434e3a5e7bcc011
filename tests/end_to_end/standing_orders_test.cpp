#include <gmock/gmock.h>

#include "support/club_night.hpp"
#include "support/server_process.hpp"

namespace sandtable::testing {
namespace {

TEST(StandingOrdersOnARealServer, AnswerForAnAbsentPlayerAfterAKill) {
  ServerProcess server;
  ClubNight night(server, {{"Ann", 0}, {"scripted", 1, true}});
  Client& ann = night["Ann"];
  const auto has_reaction = [&] {
    const std::optional<wire::Offer> done = offer_of_kind(ann, wire::OFFER_KIND_DONE);
    return done && done->label() == "Pass";
  };

  while (!has_reaction()) {
    night.call("Ann", end_go(ann));
    night.wait_until([&] { return offer_of_kind(ann, wire::OFFER_KIND_DONE).has_value(); });
  }

  const std::uint32_t asked_at = night.creator.update().number();

  // The kill falls before, among or after the orders of the reaction.
  ann.call(request_from("set_standing_order { decision: 'reaction' policy: 'bot' }"));
  server.kill();
  server.start();

  // She is away, and an onlooker watches her reaction end.
  night.creator.reconnect();
  const auto is_her_card = [&](const wire::Event& event) {
    return event.update() > asked_at && event.text().starts_with("Blue's card");
  };
  while (std::ranges::none_of(night.creator.events(), is_her_card)) {
    night.creator.await(0);
  }

  ann.reconnect();
  EXPECT_GT(std::ranges::count(ann.events(), "By your standing order", &wire::Event::reason), 0);
  EXPECT_EQ(ann.call(request_from("read_standing_orders {}")).standing_orders().orders(0).policy(), "bot");
}

}  // namespace
}  // namespace sandtable::testing

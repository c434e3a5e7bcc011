#include "notice_venue.hpp"
#include "support/front.hpp"

namespace sandtable::testing {
namespace {

using NoticesByPost = NoticeVenue;

TEST_F(NoticesByPost, AGoThatStandingOrdersAnswerComesToNothing) {
  open_post_office();
  ClubNight night(venue, {{"Ann", 0}, {"Bob", 1}});
  night.finish_setting_up();
  hand_over_to(night, "Ann");
  use_webhook(night["Bob"]);
  night.call("Bob", request_from("set_standing_order { side: 1 decision: 'reaction' policy: 'hold' }"));

  const auto was_answered = [&] {
    return std::ranges::count(night["Bob"].events(), "By your standing order", &wire::Event::reason) > 0;
  };
  while (!was_answered()) {
    const std::string next = night.waited_for().at(0);
    if (next == "Bob" && offer_of_kind(night[next], wire::OFFER_KIND_DONE).value().label() == "Pass") {
      night.wait_until(was_answered);
    } else {
      night.call(next, end_go(night[next]));
    }
  }

  hand_over_to(night, "Ann");
  pass(delay);
  EXPECT_THAT(web.received(), ::testing::IsEmpty());
}

TEST_F(NoticesByPost, ADeadlineBringsAReminderAndThenTellsTheOpponent) {
  constexpr std::uint32_t day = 24 * 60 * 60;
  open_post_office();
  ClubNight night(venue, {{"Ann", 0}, {"Bob", 1}});
  hand_over_to(night, "Bob");
  use_webhook(night["Ann"], "ann");
  use_webhook(night["Bob"]);
  night.call("Bob", request_from("set_pace { pace { correspondence: true days: 3 } }"));

  for (const std::size_t count : {1U, 2U}) {
    pass(count == 1 ? 2 * day : day);
    venue.run_until([&] { return web.accepted().size() >= count && venue.host().notices_under_way() == 0; });
  }
  EXPECT_THAT(delivered(), ::testing::ElementsAre("time-is-short", "may-chase"));
  EXPECT_THAT(delivered("member"), ::testing::ElementsAre("Bob", "Ann"));
}

TEST_F(NoticesByPost, ABattleThatACampaignOpensIsTold) {
  open_post_office();
  Front front(venue, {{"Ann", 0}, {"Bob", 1}});
  front.march_to_battle();
  use_webhook(front["Ann"], "ann");
  use_webhook(front["Bob"]);
  front.agree(1, "online");

  const std::string battle = front.game_of(1);
  pass(delay);
  EXPECT_THAT(delivered("game"), ::testing::Contains(battle));
}

}  // namespace
}  // namespace sandtable::testing

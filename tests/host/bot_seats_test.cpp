#include <atomic>

#include "bots/bots.hpp"
#include "common/limits.hpp"
#include "night_venue.hpp"

namespace sandtable::testing {
namespace {

using Choosing = std::function<wire::Order(const rules::Rules&, const rules::State&, const bots::Charge&)>;

class TestBot final : public bots::Bot {
 public:
  TestBot(const rules::Rules& played, Choosing choosing) : rules_(played), choosing_(std::move(choosing)) {}

  wire::Order choose(const rules::State& known, const bots::Charge& charge, bots::Random& /*random*/) const override {
    return choosing_(rules_, known, charge);
  }

 private:
  const rules::Rules& rules_;
  Choosing choosing_;
};

host::MakeBot bots_that(const Choosing& choosing) {
  return [choosing](std::string_view /*name*/, const rules::System& /*system*/, const rules::Rules& played) {
    return std::make_shared<const TestBot>(played, choosing);
  };
}

wire::Order bare_order(const std::string& verb, rules::Side side) {
  wire::Order order;
  order.set_verb(verb);
  order.set_side(side);
  return order;
}

class BotGames : public NightVenue, public ::testing::WithParamInterface<const char*> {};

TEST_P(BotGames, BotsThatShareSidesFinishTheGame) {
  ClubNight night(venue, {{"scripted", 0, true}, {"random", 0, true}, {"scripted", 1, true}}, GetParam(),
                  {setting("game.turns", "1")});
  night.wait_until([&] { return night.is_over(); });

  EXPECT_TRUE(night.creator.update().by_bot());
  EXPECT_THAT(venue.read().wakings(), ::testing::IsEmpty());
}

INSTANTIATE_TEST_SUITE_P(BotSeats, BotGames, one_of_each_system, name_for_test);

using BotSeats = NightVenue;

TEST_F(BotSeats, ASidesBotFollowsItsPeople) {
  ClubNight night(venue, {{"scripted", 0, true}, {"Ann", 0}, {"Bob", 1}});
  EXPECT_THAT(night.waited_for(), ::testing::ElementsAre("Bob", "Ann"));
  EXPECT_THAT(venue.read().wakings(), ::testing::IsEmpty());

  night.call("Ann", end_go(night["Ann"]));
  night.wait_until([&] { return night.waited_for().size() == 1; });
  EXPECT_EQ(last_entry(night).bot(), "scripted");
  EXPECT_EQ(last_event(night["Ann"]).text(), "Blue is ready");
}

TEST_F(BotSeats, ASuggestionIsForHisOwnMenAndCanBeGiven) {
  ClubNight night(venue, {{"Ann", 0}, {"Al", 0}, {"Bob", 1}}, "khril", {setting("together", "true")});
  night.finish_setting_up();
  while (!night.seat_of("Al").waited_for()) {
    EXPECT_THAT(night["Al"].attempt(request_from("suggest {}")), IsRefused(wire::REFUSAL_CODE_ILLEGAL, "nothing"));
    night.call(night.waited_for().at(0), end_go(night[night.waited_for().at(0)]));
  }

  const wire::Advice advice = night["Al"].call(request_from("suggest {}")).advice();
  EXPECT_TRUE(advice.has_preview());
  EXPECT_THAT(advice.order().piece(), ::testing::AnyOf(4, 5, 6));
  EXPECT_THAT(night.attempt("Al", requests::give(advice.order())), IsDone());
  EXPECT_THAT(night["Bob"].attempt(request_from("suggest {}")), IsRefused(wire::REFUSAL_CODE_NOT_ALLOWED, "command"));
}

TEST(OddBots, OneThatThrowsOrConcedesOrOrdersTheEnemyHarmsNoGame) {
  std::atomic<int> asked = 0;
  LocalVenue venue(rules::find_system,
                   bots_that([&](const rules::Rules&, const rules::State&, const bots::Charge& charge) {
                     if (++asked % 3 == 0) {
                       throw std::logic_error("a bug");
                     }
                     return asked % 3 == 1 ? bare_order("concede", charge.side) : bare_order("done", 1 - charge.side);
                   }));
  ClubNight night(venue, {{"scripted", 0, true}, {"scripted", 1, true}}, "tank-country", {setting("game.turns", "1")});
  night.wait_until([&] { return night.is_over(); });

  EXPECT_GE(asked, 3);
  EXPECT_THAT(night.creator.update().view().result().reason(), ::testing::Not(::testing::HasSubstr("concedes")));
}

TEST(OddBots, OneThatThinksForLongHoldsNobodyUpAndLosesItsSeat) {
  std::promise<void> may_answer;
  LocalVenue venue(rules::find_system, bots_that([gate = may_answer.get_future().share()](
                                                     const rules::Rules&, const rules::State&, const bots::Charge&) {
                     gate.wait();
                     return bare_order("ready", 0);
                   }));
  ClubNight night(venue, {{"Ann", 0}, {"Bob", 1}});
  const std::string ann = night.seat(0).holder().id();

  night.call("Ann", request_from("pass_seat { seat: 0 bot: 'search' }"));
  night.call("Bob", end_go(night["Bob"]));
  night.call("Ann", request_from(fmt::format("pass_seat {{ seat: 0 member: '{}' }}", ann)));

  may_answer.set_value();
  venue.run_next_posted();
  EXPECT_THAT(night.attempt("Ann", end_go(night["Ann"])), IsDone()) << "the bot's late order was dropped";
}

TEST(OddBots, ABotIsShownOnlyWhatItsSideKnows) {
  std::atomic<int> asked = 0;
  std::atomic<int> secrets_shown = 0;
  LocalVenue venue(rules::find_system,
                   bots_that([&](const rules::Rules& played, const rules::State& known, const bots::Charge& charge) {
                     // Hiding the enemy's hand again would change a state that held it.
                     secrets_shown += played.redact(known, rules::audience_of(charge.side)).bytes() != known.bytes();
                     ++asked;
                     return wire::Order();
                   }));
  ClubNight night(venue, {{"scripted", 0, true}, {"Bob", 1}}, "invasion");
  night.wait_until([&] { return night.seat(1).waited_for(); });

  EXPECT_GT(asked, 0);
  EXPECT_EQ(secrets_shown, 0);
}

TEST_F(BotSeats, ABotWhoseOrdersCannotBeStoredRestsAndTriesAgain) {
  ClubNight night(venue, {{"Ann", 0}, {"Bob", 1}});
  venue.run_sql(
      "CREATE TRIGGER full_disk BEFORE INSERT ON entries WHEN new.order_id IS NULL "
      "BEGIN SELECT raise(ABORT, 'full'); END");
  night.call("Ann", request_from("pass_seat { seat: 0 bot: 'scripted' }"));

  // Each try posts the bot's answer and then the commit's failure.
  constexpr int tries = 3;
  for (int posted = 0; posted < 2 * tries; ++posted) {
    venue.run_next_posted();
  }
  venue.run_sql("DROP TRIGGER full_disk");
  night.call("Bob", end_go(night["Bob"]));
  EXPECT_THAT(night.waited_for(), ::testing::ElementsAre("scripted"));

  venue.pass_time(limits::bot_retry_seconds);
  night.wait_until([&] { return !night.creator.update().view().setting_up(); });
}

}  // namespace
}  // namespace sandtable::testing

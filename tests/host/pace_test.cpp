#include "host/pace.hpp"

#include "night_venue.hpp"
#include "support/front.hpp"

namespace sandtable::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::IsEmpty;

constexpr std::uint32_t one_hour = 3'600;
constexpr std::uint32_t one_day = 24 * one_hour;

wire::Request by_post_with(std::uint32_t days) {
  return request_from(fmt::format("set_pace {{ pace {{ correspondence: true days: {} }} }}", days));
}

// So that no standing order answers for a player while the test is doing so.
void decide_by_hand(ClubNight& night) {
  for (const std::string name : {"Ann", "Bob"}) {
    const std::uint32_t side = night.seat_of(name).side();
    const wire::Reply read = night.call(name, request_from(fmt::format("read_standing_orders {{ side: {} }}", side)));
    for (const wire::StandingOrder& order : read.standing_orders().orders()) {
      night.call(name, request_from(fmt::format("set_standing_order {{ side: {} decision: '{}' policy: 'ask' }}", side,
                                                order.decision())));
    }
  }
}

// Lets the host finish what falls due as time passes.
class PostalVenue : public NightVenue {
 protected:
  void let_pass(ClubNight& night, std::uint32_t seconds) {
    venue.pass_time(seconds);
    settle(night);
  }

  // Chat waits its turn behind whatever the host has begun for the game.
  static void settle(ClubNight& night) { night.call("Ann", requests::say("Still here")); }

  static wire::Deadline deadline_of(const ClubNight& night, std::uint32_t side) {
    const auto& deadlines = night.creator.company().deadlines();
    const auto found = std::ranges::find(deadlines, side, &wire::Deadline::side);
    return found == deadlines.end() ? wire::Deadline() : *found;
  }
};

// Bob has chosen three days a move, and both sides are setting up.
class Deadlines : public PostalVenue {
 protected:
  Deadlines() {
    decide_by_hand(night);
    night.call("Bob", by_post_with(3));
  }

  void pass(std::uint32_t seconds) { let_pass(night, seconds); }
  wire::Deadline bobs() const { return deadline_of(night, 1); }

  wire::Reply send_on_holiday(const std::string& name, std::uint32_t until) {
    wire::Reply reply = night.attempt(name, request_from(fmt::format("set_holiday {{ until: {} }}", until)));
    settle(night);
    return reply;
  }

  stored::TimedMove stored_move() {
    return *venue.read().agenda(venue.read().game(night.game).value().key).items.deadlines().moves().rbegin();
  }

  ClubNight night{venue, {{"Ann", 0}, {"Bob", 1}, {"Uma"}}};
  const std::uint32_t start = venue.now();
};

TEST_F(Deadlines, AnyPlayerChangesThePaceAndTheTableIsTold) {
  EXPECT_EQ(last_event(night["Ann"]).text(), "Bob changes the game to correspondence");
  EXPECT_EQ(night["Ann"].company().pace().days(), 3);

  const std::uint32_t entries = last_entry(night).number();
  night.call("Ann", by_post_with(3));
  EXPECT_THAT(night.creator.attempt(by_post_with(5)), IsRefused(wire::REFUSAL_CODE_NOT_ALLOWED, "Only a player"));
  EXPECT_THAT(night.attempt("Ann", by_post_with(31)), IsRefused(wire::REFUSAL_CODE_MALFORMED, "30 days at most"));
  EXPECT_EQ(last_entry(night).number(), entries);

  night.call("Uma", request_from("set_pace { pace { days: 3 } }"));
  EXPECT_EQ(last_event(night["Bob"]).text(), "Uma changes the game to live");
  EXPECT_FALSE(night["Bob"].company().pace().correspondence());
  EXPECT_THAT(night["Bob"].company().deadlines(), IsEmpty());
  EXPECT_THAT(venue.read().wakings(), IsEmpty());
}

TEST_F(Deadlines, AReminderComesFirstAndThenNothingButTheTelling) {
  night.call("Ann", end_go(night["Ann"]));
  const std::uint32_t entries = last_entry(night).number();
  EXPECT_EQ(bobs().due_at(), start + 3 * one_day);

  pass(2 * one_day - 1);
  EXPECT_FALSE(stored_move().reminded());
  pass(1);
  EXPECT_TRUE(stored_move().reminded());

  pass(one_day - 1);
  EXPECT_THAT(night.attempt("Ann", request_from("chase {}")), IsRefused(wire::REFUSAL_CODE_ILLEGAL, "not run out"));
  pass(1);
  EXPECT_TRUE(bobs().overdue());

  pass(100 * one_day);
  EXPECT_EQ(last_entry(night).number(), entries);
  night.call("Bob", end_go(night["Bob"]));
  ASSERT_EQ(night.creator.company().deadlines_size(), 1);
  EXPECT_EQ(night.creator.company().deadlines(0).due_at(), venue.now() + 3 * one_day);
}

TEST_F(Deadlines, TimeRunsOutWithNobodyConnectedAndShowsInTheList) {
  for (Client* leaving : {&night["Ann"], &night["Bob"], &night["Uma"], &night.creator}) {
    leaving->drop_line();
  }
  venue.pass_time(3 * one_day);
  venue.run_until([&] { return venue.host().games_in_memory() == 0; });

  Client ann(venue, night["Ann"].member_secret());
  const wire::GameSummary listed = ann.call(requests::list_games()).lobby().games(0);
  EXPECT_EQ(listed.pace().days(), 3);
  ASSERT_EQ(listed.deadlines_size(), 2);
  EXPECT_FALSE(listed.deadlines(0).overdue());
  EXPECT_TRUE(listed.deadlines(1).overdue());
}

TEST_F(Deadlines, OnlyTheOpponentClaimsAndOnlyOnce) {
  pass(3 * one_day);
  const wire::Request claim = request_from("chase { claim: true }");
  EXPECT_THAT(night.attempt("Uma", claim), IsRefused(wire::REFUSAL_CODE_NOT_ALLOWED, "other side"));
  EXPECT_THAT(night.attempt("Bob", claim), IsRefused(wire::REFUSAL_CODE_ILLEGAL, "Blue's time has not run out"));

  night.call("Ann", claim);
  EXPECT_THAT(night.attempt("Ann", claim), IsDone());
  EXPECT_EQ(night["Bob"].update().view().result().headline(), "Blue wins");
  EXPECT_THAT(text_of(night["Bob"].update().events()), HasSubstr("Ann claims the game"));
  EXPECT_THAT(night["Bob"].company().deadlines(), IsEmpty());
}

TEST_F(Deadlines, SomeoneWhoIsLateHimselfCannotClaim) {
  pass(limits::days_of_grace * one_day);
  EXPECT_THAT(night.attempt("Ann", request_from("chase { claim: true }")),
              IsRefused(wire::REFUSAL_CODE_ILLEGAL, "Your own time"));
}

TEST_F(Deadlines, ANewLimitIsNoAmbush) {
  // Ann did not choose to have deadlines.
  EXPECT_EQ(deadline_of(night, 0).due_at(), start + limits::days_of_grace * one_day);

  pass(2 * one_day);
  night.call("Ann", by_post_with(1));
  EXPECT_EQ(bobs().due_at(), start + 3 * one_day);

  // Nor does it cut short a move that he is given before he has been back.
  night.call("Uma", request_from("umpire_act { halt: HALT_PAUSED }"));
  night.call("Uma", request_from("umpire_act { halt: HALT_UNSPECIFIED }"));
  EXPECT_EQ(bobs().due_at(), venue.now() + 3 * one_day);

  night.finish_setting_up();
  night.play_until([&] { return night.seat_of("Bob").waited_for(); });
  EXPECT_EQ(bobs().due_at(), venue.now() + one_day);
}

TEST_F(Deadlines, AStandingOrderDoesNotAcceptAShorterLimit) {
  night.call("Ann", request_from("set_standing_order { side: 0 decision: 'reaction' policy: 'hold' }"));
  const auto was_answered = [&] {
    return std::ranges::count(night["Ann"].events(), "By your standing order", &wire::Event::reason) > 0;
  };

  // The umpire ends every go, so that Ann never gives an order herself.
  while (!was_answered() || !night.seat_of("Ann").waited_for()) {
    const wire::Offer ending = offer_of_kind(night["Uma"], wire::OFFER_KIND_DONE).value();
    if (ending.side() == 0 && ending.label() == "Pass") {
      night.wait_until(was_answered);
      night.catch_up();
    } else {
      night.call("Uma", take_up(ending));
    }
  }
  EXPECT_EQ(deadline_of(night, 0).due_at(), venue.now() + limits::days_of_grace * one_day);
}

TEST_F(Deadlines, ALongerLimitGivesALatePlayerMoreTime) {
  pass(4 * one_day);
  night.call("Ann", by_post_with(7));
  EXPECT_EQ(bobs().due_at(), start + 7 * one_day);
  EXPECT_FALSE(bobs().overdue());
}

TEST_F(Deadlines, NoneRunsInAnAdjournedGame) {
  night.call("Uma", request_from("umpire_act { halt: HALT_ADJOURNED }"));
  pass(50 * one_day);
  EXPECT_THAT(night.creator.company().deadlines(), IsEmpty());

  night.call("Uma", request_from("umpire_act { halt: HALT_UNSPECIFIED }"));
  EXPECT_EQ(bobs().due_at(), venue.now() + 3 * one_day);
}

TEST_F(Deadlines, NoneRunsWhileTheUmpiresDiceAreAwaited) {
  night.call("Uma", request_from("umpire_act { real_dice: true }"));
  night.call("Ann", end_go(night["Ann"]));
  night.call("Bob", end_go(night["Bob"]));
  pass(50 * one_day);
  EXPECT_THAT(night.creator.company().deadlines(), IsEmpty());

  night.call("Uma", request_from("umpire_act { enter_roll { number: 1 value: 77 } }"));
  ASSERT_EQ(night.creator.company().deadlines_size(), 1);
  EXPECT_EQ(night.creator.company().deadlines(0).due_at(), venue.now() + 3 * one_day);
}

TEST_F(Deadlines, ARewindGivesTheMoveItsFullTimeAgain) {
  const std::uint32_t before_ann = night["Uma"].update().number();
  night.call("Ann", end_go(night["Ann"]));
  pass(4 * one_day);
  ASSERT_TRUE(bobs().overdue());

  night.call("Uma", request_from(fmt::format("umpire_act {{ rewind {{ to_update: {} }} }}", before_ann)));
  EXPECT_FALSE(bobs().overdue());
  EXPECT_EQ(bobs().due_at(), venue.now() + 3 * one_day);
}

TEST_F(Deadlines, AHolidayStopsHisTimeInEachOfHisGames) {
  wire::Request create = requests::create_game(venue.club_secret(), {0});
  *create.mutable_create_game()->mutable_pace() = night.creator.company().pace();
  Client bobs_list(venue, night["Bob"].member_secret());
  const wire::Invitations other = bobs_list.call(create).invitations();
  EXPECT_THAT(other.game().deadlines(), IsEmpty());
  night["Ann"].call(requests::accept(other.invitations(0).secret()));
  bobs_list.call(requests::list_games());

  pass(one_day);
  const std::uint32_t back_at = venue.now() + 10 * one_day;
  EXPECT_EQ(send_on_holiday("Bob", back_at).welcome().holiday_until(), back_at);
  EXPECT_EQ(bobs().holiday_until(), back_at);
  EXPECT_EQ(bobs().due_at(), back_at + 2 * one_day);

  bobs_list.catch_up();
  const auto listed = std::ranges::find(bobs_list.lobby().games(), other.game().id(), &wire::GameSummary::id);
  EXPECT_EQ(listed->deadlines(0).due_at(), back_at + 2 * one_day);
  EXPECT_EQ(listed->deadlines(1).due_at(), start + 3 * one_day);

  pass(10 * one_day);
  EXPECT_EQ(bobs().holiday_until(), 0);
  EXPECT_EQ(bobs().due_at(), venue.now() + 2 * one_day);
  EXPECT_EQ(bobs_list.call(requests::hello(bobs_list.member_secret())).welcome().holiday_until(), 0);
}

TEST_F(Deadlines, AHolidayCountsForAsLongAsItLasted) {
  send_on_holiday("Bob", venue.now() + 10 * one_day);
  pass(4 * one_day);
  send_on_holiday("Bob", 0);
  EXPECT_EQ(bobs().due_at(), venue.now() + 3 * one_day);
  EXPECT_EQ(bobs().holiday_until(), 0);

  pass(one_day);
  send_on_holiday("Bob", venue.now() + one_day);
  send_on_holiday("Bob", venue.now() + 5 * one_day);
  EXPECT_EQ(bobs().due_at(), venue.now() + 7 * one_day);
}

TEST_F(Deadlines, AMoveThatBeginsInAHolidayWaitsForItsEnd) {
  const std::uint32_t back_at = venue.now() + 10 * one_day;
  send_on_holiday("Bob", back_at);
  pass(one_day);
  night.finish_setting_up();
  night.play_until([&] { return night.seat_of("Bob").waited_for(); });
  EXPECT_EQ(bobs().due_at(), back_at + 3 * one_day);
}

TEST_F(Deadlines, AHolidayIsBoundedAndDoesNotBringBackTimeThatHasRunOut) {
  const std::uint32_t longest = limits::holiday_days * one_day;
  EXPECT_THAT(send_on_holiday("Ann", venue.now()), IsRefused(wire::REFUSAL_CODE_MALFORMED, "still to come"));
  EXPECT_TRUE(send_on_holiday("Ann", venue.now() + longest).has_welcome());

  pass(3 * one_day);
  EXPECT_THAT(send_on_holiday("Ann", venue.now() + longest),
              IsRefused(wire::REFUSAL_CODE_MALFORMED, "42 days at most"));
  send_on_holiday("Bob", venue.now() + longest);
  EXPECT_TRUE(bobs().overdue());
}

TEST_F(Deadlines, AHolidayOfWhichTheGameWasNeverToldStillCounts) {
  venue.run_sql(fmt::format("INSERT INTO holidays SELECT id, {}, {} FROM members WHERE name = 'Bob'",
                            venue.now() + one_hour, venue.now() + one_hour + 5 * one_day));
  pass(3 * one_day);
  EXPECT_FALSE(bobs().overdue());
  EXPECT_EQ(bobs().due_at(), start + 8 * one_day);
}

TEST_F(PostalVenue, NobodyIsTimedAgainstTheComputer) {
  ClubNight night(venue, {{"Ann", 0}, {"random", 1, true}});
  night.call("Ann", by_post_with(1));
  EXPECT_THAT(night.creator.company().deadlines(), IsEmpty());
}

TEST_F(PostalVenue, WithHiddenMovementTimeRunsOnWhileDiceAreAwaitedButNobodyClaims) {
  ClubNight night(venue, {{"Ann", 0}, {"Bob", 1}, {"Uma"}}, "khril", {setting("hidden-movement", "true")});
  night.call("Bob", by_post_with(3));
  night.call("Uma", request_from("umpire_act { real_dice: true }"));
  night.call("Ann", end_go(night["Ann"]));
  night.call("Bob", end_go(night["Bob"]));
  let_pass(night, 3 * one_day);

  EXPECT_TRUE(deadline_of(night, 1).overdue());
  EXPECT_THAT(night.attempt("Ann", request_from("chase { claim: true }")),
              IsRefused(wire::REFUSAL_CODE_ILLEGAL, "dice"));
}

TEST_F(PostalVenue, ABattleOnAPlayersTableIsGivenAFortnight) {
  Front front(venue, {{"Ann", 0}, {"Bob", 1}});
  front.call("Bob", by_post_with(1));
  front.march_to_battle();
  EXPECT_EQ(deadline_of(front, 0).due_at(), venue.now() + one_day);

  front.agree(1, "my-table");
  EXPECT_EQ(deadline_of(front, 0).due_at(), venue.now() + limits::days_of_grace * one_day);
}

TEST_F(PostalVenue, ABattleTakesItsCampaignsPaceAndKeepsItThroughAnAdjournment) {
  Front front(venue, {{"Ann", 0}, {"Bob", 1}, {"Uma"}});
  front.call("Bob", by_post_with(2));
  front.march_to_battle();
  front.agree(1, "online");
  const std::string battle = front.game_of(1);

  front.call("Uma", request_from("umpire_act { halt: HALT_ADJOURNED }"));
  let_pass(front, 2 * one_day);

  Client ann = front.visit("Ann", battle);
  ASSERT_EQ(ann.company().deadlines(0).due_at(), venue.now());
  watch_until(ann, [&] { return ann.company().deadlines(0).overdue(); });
  EXPECT_EQ(ann.company().pace().days(), 2);
  EXPECT_THAT(front.creator.company().deadlines(), IsEmpty());
}

TEST_F(PostalVenue, AnUnseenOrderChangesNothingThatTheEnemyIsSent) {
  ClubNight night(venue, {{"Ann", 0}, {"Al", 0}, {"Bob", 1}}, "khril", {setting("hidden-movement", "true")});
  night.call("Bob", by_post_with(3));
  night.call("Al", request_from(fmt::format("set_holiday {{ until: {} }}", venue.now() + one_day)));
  let_pass(night, one_hour);

  Client bobs_list(venue, night["Bob"].member_secret());
  const auto all_that_bob_can_learn = [&] {
    return night["Bob"].call(requests::watch(night.game)).snapshot().DebugString() +
           text_of(bobs_list.call(requests::list_games()).lobby().games());
  };
  const std::string before = all_that_bob_can_learn();
  const std::size_t frames = night["Bob"].received().size();
  ASSERT_THAT(before, HasSubstr("holiday_until"));

  night["Al"].call(end_go(night["Al"]));
  night["Bob"].catch_up();
  EXPECT_EQ(night["Bob"].received().size(), frames + 1);
  EXPECT_EQ(all_that_bob_can_learn(), before);
}

TEST_F(PostalVenue, ALookIsKeptForTheMemberOnEveryDevice) {
  ClubNight night(venue, {{"Ann", 0}, {"Bob", 1}});
  night.finish_setting_up();
  const auto looked_by = [&](const std::string& name) {
    return Client(venue, night[name].member_secret()).call(requests::watch(night.game)).snapshot().last_looked();
  };
  EXPECT_EQ(looked_by("Ann"), 0);

  night.call("Ann", request_from("looked { update: 2 }"));
  night.call("Ann", request_from("looked { update: 1 }"));
  EXPECT_THAT(night.attempt("Ann", request_from("looked { update: 99 }")),
              IsRefused(wire::REFUSAL_CODE_MALFORMED, "no update 99"));
  EXPECT_THAT(night.creator.attempt(request_from("looked { update: 2 }")), IsDone());
  EXPECT_EQ(looked_by("Ann"), 2);
  EXPECT_EQ(looked_by("Bob"), 0);

  // Updates are counted for each point of view.
  night.call("Bob", request_from(fmt::format("pass_seat {{ seat: 1 member: '{}' }}", night.seat(0).holder().id())));
  EXPECT_EQ(looked_by("Ann"), 0);
}

class ChasingIn : public PostalVenue, public ::testing::WithParamInterface<const char*> {
 protected:
  // Ann plays until the game waits only for Bob, and then his time runs out.
  void leave_bob_late() {
    decide_by_hand(night);
    night.call("Bob", by_post_with(1));
    while (night.waited_for() != std::vector<std::string>{"Bob"}) {
      const bool may_end = offer_of_kind(night["Ann"], wire::OFFER_KIND_DONE).has_value();
      if (!may_end || !night.attempt("Ann", end_go(night["Ann"])).has_done()) {
        night.play_one();
      }
    }
    let_pass(night, one_day);
  }

  ClubNight night{venue, {{"Ann", 0}, {"Bob", 1}}, GetParam()};
};

TEST_P(ChasingIn, TheBotMakesTheMoveAndGivesTheSeatBack) {
  leave_bob_late();
  night.call("Ann", request_from("chase {}"));
  night.wait_until([&] { return night.seat_of("Ann").waited_for() && !deadline_of(night, 1).overdue(); });
  EXPECT_THAT(text_of(night["Bob"].events()), HasSubstr("Ann asks the computer to move for"));

  // If the bot never stood down, it would play on to the end of the game, and that fails.
  const store::GameKey key = venue.read().game(night.game).value().key;
  const auto bot_has_stood_down = [&] { return !venue.read().agenda(key).items.deadlines().has_chased(); };
  night.play_until([&] {
    night.wait_until([&] { return !night.seat_of("Bob").waited_for() || bot_has_stood_down(); });
    return bot_has_stood_down();
  });
  EXPECT_EQ(night.seat(1).holder().name(), "Bob");
}

TEST_P(ChasingIn, AClaimWinsTheGame) {
  leave_bob_late();
  night.call("Ann", request_from("chase { claim: true }"));
  EXPECT_TRUE(night.creator.update().view().result().has_winner());
  EXPECT_EQ(night.creator.update().view().result().winner(), 0);
}

INSTANTIATE_TEST_SUITE_P(EachSystem, ChasingIn, one_of_each_system, name_for_test);

}  // namespace
}  // namespace sandtable::testing

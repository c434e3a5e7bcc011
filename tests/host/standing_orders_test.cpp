#include <atomic>

#include "bots/bots.hpp"
#include "night_venue.hpp"
#include "record/export_game.hpp"
#include "record/export_json.hpp"
#include "record/report.hpp"
#include "record/timeline.hpp"

namespace sandtable::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

const std::vector<Chair> ann_and_bob{{"Ann", 0}, {"Bob", 1}};

wire::Request choosing(int side, std::string_view decision, std::string_view policy) {
  return request_from(
      fmt::format("set_standing_order {{ side: {} decision: '{}' policy: '{}' }}", side, decision, policy));
}

std::string first_policy_of(Client& player, int side) {
  const wire::Reply reply = player.call(request_from(fmt::format("read_standing_orders {{ side: {} }}", side)));
  return reply.standing_orders().orders(0).policy();
}

std::ptrdiff_t marked_in_log(const Client& viewer) {
  return std::ranges::count(viewer.events(), "By your standing order", &wire::Event::reason);
}

bool is_to_react(const Client& player) {
  const std::optional<wire::Offer> done = offer_of_kind(player, wire::OFFER_KIND_DONE);
  return done && done->label() == "Pass";
}

// In khril, everyone ends his goes until the player has the free reaction.
void pass_up_to_reaction(ClubNight& night, const std::string& name) {
  night.finish_setting_up();
  while (!is_to_react(night[name])) {
    const std::string next = night.waited_for().at(0);
    night.call(next, end_go(night[next]));
  }
}

// What the `scripted` bot chooses, after `first` has been run on the worker.
host::MakeBot scripted_after(const std::function<void()>& first) {
  return [first](std::string_view name, const rules::System& system, const rules::Rules& played) {
    first();
    return std::shared_ptr<const bots::Bot>(bots::make_bot(name, system, played));
  };
}

using StandingOrdersInPlay = NightVenue;

TEST_F(StandingOrdersInPlay, FollowThePaceUntilHeChooses) {
  ClubNight night(venue, ann_and_bob);
  EXPECT_EQ(first_policy_of(night["Bob"], 1), "ask");

  night.call("Ann", request_from("set_pace { pace { correspondence: true } }"));
  EXPECT_EQ(first_policy_of(night["Bob"], 1), "bot");

  EXPECT_EQ(night.call("Bob", choosing(1, "reaction", "hold")).standing_orders().orders(0).policy(), "hold");
  night.call("Ann", request_from("set_pace { pace {} }"));
  EXPECT_EQ(first_policy_of(night["Bob"], 1), "hold");
  EXPECT_EQ(first_policy_of(night["Ann"], 0), "ask");

  EXPECT_EQ(night.call("Bob", choosing(1, "reaction", "")).standing_orders().orders(0).policy(), "ask");
}

TEST_F(StandingOrdersInPlay, AreOnlyForHisOwnSeatsAndTheRulesOwnDecisions) {
  ClubNight night(venue, {{"Ann", 0}, {"Bob", 1}, {"Una"}});
  const auto not_his = IsRefused(wire::REFUSAL_CODE_NOT_ALLOWED, "your own seats");

  for (const char* name : {"Ann", "Una"}) {
    EXPECT_THAT(night.attempt(name, choosing(1, "reaction", "hold")), not_his);
    EXPECT_THAT(night.attempt(name, request_from("read_standing_orders { side: 1 }")), not_his);
  }
  EXPECT_THAT(night.creator.attempt(request_from("read_standing_orders {}")), not_his);

  EXPECT_THAT(night.attempt("Bob", choosing(1, "rally", "bot")), IsRefused(wire::REFUSAL_CODE_MALFORMED, "reaction"));
  EXPECT_THAT(night.attempt("Bob", choosing(1, "reaction", "run")), IsRefused(wire::REFUSAL_CODE_MALFORMED, "hold"));
  EXPECT_THAT(night.attempt("Bob", choosing(7, "reaction", "hold")), IsRefused(wire::REFUSAL_CODE_MALFORMED, "side"));
}

TEST_F(StandingOrdersInPlay, ChoosingOneSendsNobodyElseAnything) {
  ClubNight night(venue, {{"Ann", 0}, {"Bob", 1}, {"Al", 1}, {"Una"}});
  night.creator.call(requests::list_games());
  night.catch_up();
  night["Bob"].call(choosing(1, "reaction", "best-shot"));

  for (Client* other : {&night["Ann"], &night["Al"], &night["Una"], &night.creator}) {
    EXPECT_EQ(frames_waiting(other->line()), 0);
  }
  EXPECT_EQ(first_policy_of(night["Al"], 1), "ask");
}

TEST_F(StandingOrdersInPlay, OnlyHisOwnLogSaysWhatTheyDid) {
  ClubNight night(venue, {{"Ann", 0}, {"Bob", 1}, {"Una"}});
  pass_up_to_reaction(night, "Bob");
  night.call("Bob", choosing(1, "reaction", "hold"));
  night.wait_until([&] { return !is_to_react(night["Bob"]); });

  EXPECT_EQ(marked_in_log(night["Bob"]), 1);
  EXPECT_FALSE(night["Ann"].update().by_bot());
  for (const Client* other : {&night["Ann"], &night["Una"], &night.creator}) {
    EXPECT_EQ(marked_in_log(*other), 0);
  }

  Client on_his_return(venue, night["Bob"].member_secret());
  on_his_return.watch(night.game);
  EXPECT_EQ(marked_in_log(on_his_return), 1);
}

TEST_F(StandingOrdersInPlay, ASuccessorInheritsNothingOfThem) {
  ClubNight night(venue, ann_and_bob);
  pass_up_to_reaction(night, "Bob");
  night.call("Bob", choosing(1, "reaction", "hold"));
  night.wait_until([&] { return !is_to_react(night["Bob"]); });

  const wire::Reply passed = night.call("Bob", request_from("pass_seat { seat: 1 latecomer: true }"));
  Client& successor = night.invite("Cy", passed.invitations().invitations(0).secret());
  EXPECT_EQ(first_policy_of(successor, 1), "ask");
  EXPECT_EQ(marked_in_log(successor), 0);

  pass_up_to_reaction(night, "Cy");
  EXPECT_THAT(venue.read().wakings(), ::testing::IsEmpty());
}

TEST_F(StandingOrdersInPlay, HoldOnlyHisOwnTeams) {
  ClubNight night(venue, {{"Ann", 0}, {"Bob", 1}, {"Al", 1}});
  night.finish_setting_up();
  night.play_until([&] { return night.seat_of("Bob").waited_for() && night.seat_of("Al").waited_for(); });

  night.call("Bob", choosing(1, "reaction", "hold"));
  night.wait_until([&] { return !night.seat_of("Bob").waited_for(); });
  EXPECT_THAT(night.waited_for(), ::testing::ElementsAre("Al"));
  EXPECT_THAT(venue.read().wakings(), ::testing::IsEmpty());
}

TEST(OddStandingOrders, OneThatIsRevokedWhileItThinksGivesNoOrder) {
  std::promise<void> may_answer;
  LocalVenue venue(rules::find_system, scripted_after([gate = may_answer.get_future().share()] { gate.wait(); }));
  ClubNight night(venue, ann_and_bob);
  pass_up_to_reaction(night, "Bob");
  const std::uint32_t update = night["Bob"].update().number();

  night.call("Bob", choosing(1, "reaction", "bot"));
  night.call("Bob", choosing(1, "reaction", "ask"));
  may_answer.set_value();
  venue.run_next_posted();

  // It takes its turn after any order that the answer led to.
  night.call("Bob", choosing(1, "reaction", "ask"));
  EXPECT_EQ(night["Bob"].update().number(), update);
}

TEST(OddStandingOrders, OneThatFailsLeavesTheDecisionToThePlayer) {
  std::atomic<int> tries = 0;
  LocalVenue venue(rules::find_system, scripted_after([&] {
                     ++tries;
                     throw std::logic_error("a bug");
                   }));
  ClubNight night(venue, ann_and_bob);
  pass_up_to_reaction(night, "Bob");

  // The worker's answer, and then the commit that gives up.
  night["Bob"].call(choosing(1, "reaction", "bot"));
  venue.run_next_posted();
  venue.run_next_posted();
  night.catch_up();

  EXPECT_EQ(tries, 1);
  EXPECT_THAT(venue.read().wakings(), ::testing::IsEmpty());
  EXPECT_TRUE(is_to_react(night["Bob"]));
  EXPECT_THAT(night.attempt("Bob", end_go(night["Bob"])), IsDone());
}

// All that can be made from the stored game, with everything shown.
std::string whole_record_of(store::Reader& reader, const std::string& game) {
  record::Archive archive(reader, rules::find_system, game);
  const rules::Audience all = rules::Audience::all_seeing;

  std::string text = record::write_export(record::make_export(archive, all)) + record::write_report(archive, all);
  for (std::uint32_t update = 1; update <= record::read_timeline(archive, all).updates(); ++update) {
    text += record::read_moment(archive, all, update, {}).DebugString();
  }
  return text;
}

// Without what differs between any two games: ids, the time, and the cards that the seed drew.
std::string shape_of(stored::Entry entry) {
  entry.set_order_id(std::to_string(entry.order_id().size()));
  entry.mutable_order()->set_token(entry.order().has_token() ? 1 : 0);
  entry.clear_number();
  entry.clear_updates();
  entry.clear_state();
  entry.clear_standing();
  entry.mutable_conduct()->clear_marks();
  entry.clear_rolls();
  entry.mutable_told()->DeleteSubrange(1, entry.told_size() - 1);
  return entry.DebugString();
}

TEST_F(StandingOrdersInPlay, NeitherAFinishedBattleNorItsExportRevealsThem) {
  ClubNight night(venue, ann_and_bob, "khril", {setting("game.turns", "4")});
  const store::GameKey key = venue.read().game(night.game).value().key;

  // Bob passes one reaction himself, with an id such as the page makes, and his standing order passes the next.
  pass_up_to_reaction(night, "Bob");
  wire::Request by_hand = end_go(night["Bob"]);
  by_hand.mutable_give_order()->set_id("Zm9yLWEtdGVzdC1vbmx5IQ");
  night.call("Bob", by_hand);
  const stored::Entry his_own = last_entry(night);

  pass_up_to_reaction(night, "Bob");
  const std::uint32_t before = last_entry(night).number();
  night.call("Bob", choosing(1, "reaction", "hold"));
  night.wait_until([&] { return marked_in_log(night["Bob"]) == 1; });
  EXPECT_EQ(shape_of(venue.read().entry(key, before + 1)), shape_of(his_own));

  night.call("Ann", request_from("give_order { order { verb: 'concede' } }"));
  ASSERT_TRUE(night.is_over());

  // The record is the same, to the byte, whatever standing orders there are, and when none was ever given.
  const std::string with_orders = whole_record_of(venue.read(), night.game);
  venue.run_sql("DELETE FROM agendas");
  EXPECT_TRUE(with_orders == whole_record_of(venue.read(), night.game));
  EXPECT_THAT(with_orders, HasSubstr("does not react"));
  EXPECT_THAT(with_orders, Not(HasSubstr("standing order")));

  for (const Client* other : {&night["Ann"], &night.creator}) {
    for (const wire::Reply& reply : other->received()) {
      EXPECT_THAT(reply.SerializeAsString(), Not(HasSubstr("standing order")));
      EXPECT_FALSE(reply.update().by_bot());
    }
  }
}

class StandingOrdersOfEachSystem : public NightVenue, public ::testing::WithParamInterface<const char*> {};

TEST_P(StandingOrdersOfEachSystem, AnswerForThePlayers) {
  ClubNight night(venue, {{"Ann", 0}, {"Bob", 1}}, GetParam());
  for (const int side : {0, 1}) {
    const std::string name = side == 0 ? "Ann" : "Bob";
    const wire::Reply all = night.call(name, request_from(fmt::format("read_standing_orders {{ side: {} }}", side)));
    for (const wire::StandingOrder& order : all.standing_orders().orders()) {
      night.call(name, choosing(side, order.decision(), "bot"));
    }
  }

  const auto marks = [&] { return marked_in_log(night["Ann"]) + marked_in_log(night["Bob"]); };
  while (marks() == 0) {
    ASSERT_FALSE(night.is_over());
    if (!venue.read().wakings().empty()) {
      night.wait_until([&] { return marks() > 0; });
      break;
    }

    const std::string next = night.waited_for().at(0);
    const wire::Request suggest = request_from(fmt::format("suggest {{ side: {} }}", next == "Ann" ? 0 : 1));
    night.call(next, requests::give(night[next].call(suggest).advice().order()));
  }
  EXPECT_EQ(last_entry(night).bot(), "");
}

INSTANTIATE_TEST_SUITE_P(StandingOrders, StandingOrdersOfEachSystem, one_of_each_system, name_for_test);

}  // namespace
}  // namespace sandtable::testing

#include "night_venue.hpp"
#include "toy_rules.hpp"

namespace sandtable::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;
using ::testing::Not;

// Ann has seat 0 and Al seat 2 on the first side, and Bob seat 1 on the second.
class Seats : public NightVenue {
 protected:
  wire::Request pass_to(std::uint32_t seat, const std::string& name) {
    const auto welcome = std::ranges::find_if(night[name].received(),
                                              [](const wire::Reply& reply) { return reply.welcome().has_member(); });
    return request_from(fmt::format("pass_seat {{ seat: {} member: '{}' }}", seat, welcome->welcome().member().id()));
  }

  ClubNight night{venue, {{"Ann", 0}, {"Al", 0}, {"Bob", 1}}};
  Client& ann = night["Ann"];
  Client& al = night["Al"];
};

TEST_F(Seats, CommandsAreDealtInTurnAndEachSeatIsOfferedItsOwnMen) {
  EXPECT_EQ(night.seat(0).name(), "Teams 1 and 3");
  EXPECT_EQ(night.seat(2).name(), "Team 2");
  EXPECT_TRUE(night.seat(0).leader());
  EXPECT_FALSE(night.seat(2).leader());
  EXPECT_EQ(ann.company().commands_size(), 6);

  EXPECT_THAT(pieces_offered(ann), ElementsAre(1, 2, 3, 7, 8, 9));
  EXPECT_THAT(pieces_offered(al), ElementsAre(4, 5, 6));
  EXPECT_THAT(al.attempt(requests::give(order_to(ann, "place", night.random))),
              IsRefused(wire::REFUSAL_CODE_NOT_ALLOWED, "for Ann to give"));
  EXPECT_THAT(al.attempt(request_from("give_order { order { verb: 'concede' } }")),
              IsRefused(wire::REFUSAL_CODE_NOT_ALLOWED, "for Ann to give"));
}

TEST_F(Seats, TheLobbyNamesTheBotsAndEachSidesCommands) {
  const wire::Lobby lobby = ann.call(requests::list_games()).lobby();
  EXPECT_EQ(lobby.bots_size(), 3);
  for (const wire::ScenarioInfo& scenario : lobby.scenarios()) {
    EXPECT_THAT(scenario.sides(1).commands(), Not(IsEmpty())) << scenario.name();
  }
}

TEST_F(Seats, PlansThatCannotBeMetAreRefused) {
  const std::pair<const char*, const char*> plans[] = {
      {"seats {} seats {} seats {} seats {}", "3 seats at most"},
      {"seats { umpire: true } seats { umpire: true }", "only one umpire"},
      {"seats { umpire: true bot: 'random' }", "cannot be the umpire"},
      {"seats { bot: 'scriptd' }", "scripted"},
      {"seats { bot: 'search:100000' }", "There is no bot"},
      {"seats { bot: 'random' } own_sides: 0", "both yours and the computer's"},
      {"seats { side: 2 }", "no side 2"},
  };
  for (const auto& [plan, cause] : plans) {
    const auto create =
        fmt::format("create_game {{ club_secret: '{}' scenario: 'khril' {} }}", venue.club_secret(), plan);
    EXPECT_THAT(ann.attempt(request_from(create)), IsRefused(wire::REFUSAL_CODE_MALFORMED, cause));
  }
}

TEST_F(Seats, TeammatesActAtOnceAndTheLastToFinishEndsTheGo) {
  const wire::Request her_order = requests::give(order_to(ann, "place", night.random));
  const wire::Request his_order = requests::give(order_to(al, "place", night.random));
  const wire::Request she_is_done = end_go(ann);
  const wire::Request he_is_done = end_go(al);

  std::optional<std::promise<void>> hold = venue.hold_commits();
  const std::uint32_t hers = ann.send(her_order);
  const std::uint32_t his = al.send(his_order);
  hold.reset();
  EXPECT_THAT(ann.await(hers), IsDone());
  EXPECT_THAT(al.await(his), IsDone());

  night.call("Ann", she_is_done);
  EXPECT_THAT(night.waited_for(), ElementsAre("Bob", "Al"));
  EXPECT_THAT(pieces_offered(ann), IsEmpty());
  EXPECT_THAT(pieces_offered(al), ElementsAre(4, 5, 6));

  night.call("Al", he_is_done);
  EXPECT_THAT(night.waited_for(), ElementsAre("Bob"));
  EXPECT_EQ(last_event(ann).text(), "Blue is ready");
}

TEST_F(Seats, WithHiddenMovementOnlyHisOwnSideSeesThatASeatHasFinished) {
  wire::Setting hidden;
  hidden.set_name("hidden-movement");
  hidden.set_value("yes");
  ClubNight blind(venue, {{"Ann", 0}, {"Bob", 1}, {"Al", 0}}, "khril", {hidden});
  blind.call("Al", end_go(blind["Al"]));

  EXPECT_FALSE(blind["Ann"].company().seats(2).waited_for());
  EXPECT_TRUE(blind["Bob"].company().seats(2).waited_for());
}

TEST_F(Seats, ALonePlayerHasTimeToTakeHisSeatBackFromABot) {
  ClubNight alone(venue, {{"Ann", 0}, {"random", 1, true}});
  const std::string her_id = alone.seat(0).holder().id();
  alone.finish_setting_up();
  alone.call("Ann", request_from("pass_seat { seat: 0 bot: 'random' }"));

  const std::uint32_t lent_at = alone.creator.update().number();
  venue.pass_time(1);
  alone.wait_until([&] { return alone.creator.update().number() > lent_at; });
  for (int pings = 0; pings < 50; ++pings) {
    alone.catch_up();
  }
  EXPECT_LE(alone.creator.update().number(), lent_at + 2);

  alone.call("Ann", request_from(fmt::format("pass_seat {{ seat: 0 member: '{}' }}", her_id)));
  EXPECT_EQ(alone.seat(0).holder().name(), "Ann");
}

TEST_F(Seats, OnlyHeWhoFinishedCanTakeThatBack) {
  night.call("Al", end_go(al));
  EXPECT_FALSE(ann.update().can_undo());
  ASSERT_TRUE(al.update().can_undo());

  night.call("Al", requests::undo(al.update().number()));
  EXPECT_THAT(pieces_offered(al), ElementsAre(4, 5, 6));
  EXPECT_THAT(night.waited_for(), ElementsAre("Ann", "Bob", "Al"));
}

TEST_F(Seats, ASeatPassesToATeammateAndBack) {
  const wire::Request pass = pass_to(2, "Ann");
  night.call("Al", pass);
  EXPECT_EQ(pieces_offered(ann).size(), 9);
  EXPECT_THAT(ann.snapshot().own_seats(), ElementsAre(0, 2));
  EXPECT_EQ(last_event(night["Bob"]).text(), "Al passes Blue's seat for Team 2 to Ann");

  night.call("Al", pass_to(2, "Al"));
  night.call("Al", pass);
  EXPECT_THAT(pieces_offered(al), ElementsAre(4, 5, 6)) << "a pass that is sent again is applied once";
  EXPECT_FALSE(night.seat(2).has_former_holder());
}

TEST_F(Seats, NobodyTakesOrRefillsASeatThatIsNotHis) {
  const auto not_his = IsRefused(wire::REFUSAL_CODE_NOT_ALLOWED, "not yours to pass on");
  EXPECT_THAT(night.attempt("Ann", pass_to(2, "Ann")), not_his);
  EXPECT_THAT(night.attempt("Bob", pass_to(2, "Bob")), not_his);

  night.call("Al", request_from("pass_seat { seat: 2 latecomer: true }"));
  EXPECT_THAT(night.attempt("Bob", pass_to(2, "Bob")), not_his);
  for (Client* outsider : {&night["Bob"], &night.creator}) {
    EXPECT_THAT(outsider->attempt(requests::reinvite(night.game, 2)),
                IsRefused(wire::REFUSAL_CODE_NOT_ALLOWED, "own side"));
  }

  const wire::Invitations issued = ann.call(requests::reinvite(night.game, 2)).invitations();
  EXPECT_THAT(pieces_offered(night.invite("Cleo", issued.invitations(0).secret())), ElementsAre(4, 5, 6));
}

TEST_F(Seats, HeWhoHeldBothSidesCannotTakeOneBackFromItsNewPlayer) {
  night.call("Bob", pass_to(1, "Ann"));
  const wire::Reply opened = night.call("Ann", request_from("pass_seat { seat: 1 latecomer: true }"));
  night.invite("Cleo", opened.invitations().invitations(0).secret());

  EXPECT_THAT(night.attempt("Ann", pass_to(1, "Ann")), IsRefused(wire::REFUSAL_CODE_NOT_ALLOWED, "not yours"));
}

TEST_F(Seats, AnInvitationStopsWorkingOnceItsSeatHasPassedOn) {
  const wire::Invitations issued =
      night.call("Al", request_from("pass_seat { seat: 2 latecomer: true }")).invitations();
  night.call("Al", pass_to(2, "Al"));
  EXPECT_THAT(night.creator.attempt(requests::accept(issued.invitations(0).secret())),
              IsRefused(wire::REFUSAL_CODE_BAD_LINK, "replaced"));
}

TEST_F(Seats, TheLeaderDealsAfresh) {
  const std::string deal =
      "deal_seats { seats { seat: 0 commands: 1 } seats { seat: 2 commands: 3 leader: true } seats { commands: 2 } }";
  EXPECT_THAT(night.attempt("Al", request_from(deal)), IsRefused(wire::REFUSAL_CODE_NOT_ALLOWED, "leader"));

  const wire::Invitations issued = night.call("Ann", request_from(deal)).invitations();
  EXPECT_THAT(pieces_offered(ann), ElementsAre(1, 2, 3));
  EXPECT_THAT(pieces_offered(al), ElementsAre(7, 8, 9));
  EXPECT_THAT(pieces_offered(night.invite("Cleo", issued.invitations(0).secret())), ElementsAre(4, 5, 6));
  EXPECT_TRUE(night.seat(2).leader());
}

TEST_F(Seats, ADealThatLosesACommandOrAPlayerIsRefused) {
  const std::pair<const char*, const char*> deals[] = {
      {"seats { seat: 0 commands: [1, 2] leader: true } seats { seat: 2 }", "Team 3 must be dealt"},
      {"seats { seat: 0 commands: [1, 2, 3] leader: true } seats { seat: 2 commands: 1 }", "Team 1 must be dealt"},
      {"seats { seat: 0 commands: [1, 2, 3, 4] leader: true } seats { seat: 2 }", "does not have"},
      {"seats { seat: 0 commands: [1, 2, 3] leader: true }", "leaves out Al"},
      {"seats { seat: 0 commands: [1, 2, 3] } seats { seat: 2 }", "one leader"},
      {"seats { seat: 0 commands: [1, 2, 3] leader: true } seats { seat: 1 }", "not Blue's"},
  };
  for (const auto& [deal, cause] : deals) {
    EXPECT_THAT(ann.attempt(request_from(fmt::format("deal_seats {{ {} }}", deal))),
                IsRefused(wire::REFUSAL_CODE_MALFORMED, cause));
  }
}

TEST_F(Seats, AWaitingPlayerTriesOutHisOwnSidesMenOnly) {
  night.finish_setting_up();
  const std::uint32_t entries = last_entry(night).number();

  const wire::Offers trials = al.call(request_from("list_trials { piece: 4 }")).offers();
  ASSERT_THAT(trials.offers(), Not(IsEmpty()));
  EXPECT_TRUE(al.call(request_from("try_out { verb: 'kneel' piece: 4 }")).advice().has_preview());
  EXPECT_EQ(last_entry(night).number(), entries);

  EXPECT_THAT(night["Bob"].call(request_from("list_trials { piece: 4 }")).offers().offers(), IsEmpty());
  EXPECT_THAT(night["Bob"].attempt(request_from("try_out { verb: 'kneel' piece: 4 }")),
              IsRefused(wire::REFUSAL_CODE_NOT_ALLOWED, "do not command"));
}

class SharedSides : public NightVenue, public ::testing::WithParamInterface<const char*> {};

TEST_P(SharedSides, SomeoneCanAlwaysActAndOnlyThoseWaitedForHaveOrders) {
  ClubNight night(venue, {{"Ann", 0}, {"Al", 0}, {"Bob", 1}, {"Bea", 1}}, GetParam());
  night.finish_setting_up();

  for (int orders = 0; orders < 40 && !night.is_over(); ++orders) {
    ASSERT_THAT(night.waited_for(), Not(IsEmpty()));
    for (const char* name : {"Ann", "Al", "Bob", "Bea"}) {
      const auto is_order = [](const wire::Offer& offer) { return offer.kind() != wire::OFFER_KIND_ASIDE; };
      ASSERT_EQ(std::ranges::any_of(night[name].update().offers(), is_order), night.seat_of(name).waited_for()) << name;
    }
    night.play_one();
  }
}

INSTANTIATE_TEST_SUITE_P(Seats, SharedSides, one_of_each_system, name_for_test);

// The toy's first side has a secret, which its view shows and its log tells.
TEST(FormerHolder, LosesTheSecretsAtOnce) {
  LocalVenue venue(toy_system);
  ClubNight night(venue, {{"Ann", 0}, {"Bob", 1}});
  Client& ann = night["Ann"];
  night.call("Ann", requests::give(toy_order("scheme")));
  Client her_tablet(venue, ann.member_secret());
  her_tablet.watch(night.game);
  ASSERT_EQ(her_tablet.update().view().prompt(), "Secret 1");

  // The order waits its turn behind the pass.
  std::optional<std::promise<void>> hold = venue.hold_commits();
  const std::uint32_t pass = ann.send(request_from("pass_seat { seat: 0 latecomer: true }"));
  const std::uint32_t late_order = her_tablet.send(requests::give(toy_order("scheme")));
  const std::size_t heard_before = her_tablet.received().size();
  hold.reset();
  night.invite("Cleo", ann.await(pass).invitations().invitations(0).secret());
  EXPECT_THAT(her_tablet.await(late_order), IsRefused(wire::REFUSAL_CODE_NOT_ALLOWED, "do not command"));

  night.call("Cleo", requests::give(toy_order("scheme")));
  ASSERT_EQ(night["Cleo"].update().view().prompt(), "Secret 2");
  EXPECT_THAT(her_tablet.attempt(requests::ask(toy_order("scheme"))), IsRefused(wire::REFUSAL_CODE_NOT_ALLOWED, ""));
  her_tablet.call(requests::read_history(100));
  her_tablet.call(requests::glance_at_game(night.game));
  her_tablet.call(request_from("read_moment { update: 2 }"));
  her_tablet.reconnect();

  const std::string heard = text_of(std::span(her_tablet.received()).subspan(heard_before));
  EXPECT_THAT(heard, ::testing::HasSubstr("Secret 0"));
  EXPECT_THAT(heard, Not(::testing::ContainsRegex("Scheme|Secret [12]")));
  EXPECT_THAT(her_tablet.update().offers(), IsEmpty());
}

}  // namespace
}  // namespace sandtable::testing

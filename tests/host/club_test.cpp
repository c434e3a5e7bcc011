#include "common/limits.hpp"
#include "rules/systems.hpp"
#include "toy_match.hpp"

namespace sandtable::testing {
namespace {

using ::testing::ElementsAre;

// Ann is a member, and has created a game with the second seat open.
class AtTheClub : public ::testing::Test {
 protected:
  AtTheClub() {
    ann.enrol("Ann", venue.club_secret());
    const wire::Invitations created = ann.call(requests::create_game(venue.club_secret(), {0})).invitations();
    game = created.game().id();
    invitation = created.invitations(0).secret();
  }

  Client member(const std::string& name) {
    Client client(venue);
    client.enrol(name, venue.club_secret());
    return client;
  }

  LocalVenue venue{toy_system};
  Client ann{venue};
  std::string game;
  std::string invitation;
};

TEST_F(AtTheClub, HelloComesFirstAndNamesTheProtocol) {
  const std::unique_ptr<Line> line = venue.connect();
  wire::Request early = requests::list_games();
  early.set_id(1);
  line->send(early.SerializeAsString());
  wire::Reply reply;
  reply.ParseFromString(line->receive().value());
  EXPECT_THAT(reply, IsRefused(wire::REFUSAL_CODE_MALFORMED, "Hello"));

  wire::Request newer = requests::hello();
  newer.mutable_hello()->set_protocol(99);
  EXPECT_THAT(ann.attempt(newer), IsRefused(wire::REFUSAL_CODE_WRONG_PROTOCOL, "Reload"));
  EXPECT_THAT(ann.attempt({}), IsRefused(wire::REFUSAL_CODE_MALFORMED, "empty"));
}

TEST_F(AtTheClub, EnrollingTwiceWithOneSecretMakesOneMember) {
  const wire::Request enrol = requests::enrol("Bob", requests::unique_text(), invitation);
  Client first(venue);
  Client second(venue);

  const std::uint32_t in_flight = first.send(enrol);
  const std::string id = second.call(enrol).welcome().member().id();
  EXPECT_EQ(first.await(in_flight).welcome().member().id(), id);

  first.call(requests::accept(invitation));
  EXPECT_EQ(Client(venue).call(enrol).welcome().member().id(), id);
}

TEST_F(AtTheClub, EnrollingNeedsANameASecretAndAWayIn) {
  const std::string onlookers = ann.call(requests::reinvite(game, std::nullopt)).invitations().invitations(0).secret();
  const std::string secret = requests::unique_text();
  Client bob(venue);

  EXPECT_THAT(bob.attempt(requests::enrol(" ", secret, invitation)), IsRefused(wire::REFUSAL_CODE_MALFORMED, "A name"));
  EXPECT_THAT(bob.attempt(requests::enrol("Bob", "short", invitation)),
              IsRefused(wire::REFUSAL_CODE_MALFORMED, "secret"));
  EXPECT_THAT(bob.attempt(requests::enrol("Bob", secret, "")), IsRefused(wire::REFUSAL_CODE_BAD_LINK, "not one"));
  EXPECT_THAT(bob.attempt(requests::enrol("Bob", secret, onlookers)),
              IsRefused(wire::REFUSAL_CODE_BAD_LINK, "watching"));
  EXPECT_THAT(bob.attempt(requests::accept(invitation)), IsRefused(wire::REFUSAL_CODE_NOT_ALLOWED, "Only a member"));
  EXPECT_THAT(ann.attempt(requests::enrol("Ann", secret, invitation)),
              IsRefused(wire::REFUSAL_CODE_NOT_ALLOWED, "already"));
}

TEST_F(AtTheClub, OpeningALinkSpendsNothing) {
  Client bob(venue);
  EXPECT_FALSE(bob.call(requests::open_link(venue.club_secret())).link_info().has_game());

  const wire::LinkInfo info = bob.call(requests::open_link(invitation)).link_info();
  EXPECT_EQ(info.seat(), 1);
  EXPECT_EQ(info.game().seats(0).holder().name(), "Ann");
  EXPECT_EQ(bob.call(requests::glance_at_game(game)).picture().view().stage(), "Count 0");
  EXPECT_EQ(member("Cat").call(requests::accept(invitation)).game().seats(1).holder().name(), "Cat");
}

TEST_F(AtTheClub, OfTwoWhoAcceptAtOnceOneGetsTheSeat) {
  Client bob = member("Bob");
  Client cat = member("Cat");
  ann.watch(game);

  std::promise<void> hold = venue.hold_commits();
  const std::uint32_t first = bob.send(requests::accept(invitation));
  const std::uint32_t second = cat.send(requests::accept(invitation));
  EXPECT_EQ(frames_waiting(ann.line()) + frames_waiting(bob.line()) + frames_waiting(cat.line()), 0);
  hold.set_value();

  EXPECT_TRUE(bob.await(first).has_game());
  EXPECT_THAT(cat.await(second), IsRefused(wire::REFUSAL_CODE_BAD_LINK, "already been used"));
  EXPECT_TRUE(bob.call(requests::accept(invitation)).has_game());
  EXPECT_EQ(bob.call(requests::open_link(invitation)).link_info().game().id(), game);

  ann.catch_up();
  EXPECT_EQ(ann.company().seats(1).holder().name(), "Bob");
}

TEST_F(AtTheClub, OnlyAnOpenSeatCanBeOfferedAgain) {
  const std::string fresh = ann.call(requests::reinvite(game, 1)).invitations().invitations(0).secret();
  Client bob = member("Bob");

  EXPECT_THAT(bob.attempt(requests::accept(invitation)), IsRefused(wire::REFUSAL_CODE_BAD_LINK, "replaced"));
  bob.call(requests::accept(fresh));
  EXPECT_THAT(ann.attempt(requests::reinvite(game, 1)), IsRefused(wire::REFUSAL_CODE_NOT_ALLOWED, "taken"));
  EXPECT_THAT(ann.attempt(requests::reinvite(game, 2)), IsRefused(wire::REFUSAL_CODE_NOT_ALLOWED, "no such seat"));
}

TEST_F(AtTheClub, TakingTheSecondSeatIsSoloPlayAndAllCanSeeIt) {
  Client onlooker(venue);
  onlooker.watch(game, ann.call(requests::reinvite(game, std::nullopt)).invitations().invitations(0).secret());
  ann.watch(game);
  ann.call(requests::give(toy_order("step")));

  ann.call(requests::accept(invitation));
  onlooker.catch_up();

  EXPECT_THAT(ann.snapshot().own_sides(), ElementsAre(0, 1));
  EXPECT_THAT(sentences(ann), ElementsAre("Start", "Step 1"));
  EXPECT_EQ(ann.update().offers().begin()->side(), 0);
  EXPECT_EQ(ann.update().offers().rbegin()->side(), 1);
  EXPECT_EQ(onlooker.company().seats(1).holder().name(), "Ann");
  EXPECT_THAT(ann.attempt(requests::give(toy_order("step", 1))), IsDone());
}

TEST_F(AtTheClub, ADeviceThatWasAwayWhenHeTookASeatStartsAfresh) {
  const wire::Invitations created = ann.call(requests::create_game(venue.club_secret(), {1})).invitations();
  Client tablet(venue, ann.member_secret());
  tablet.watch(created.game().id());
  tablet.call(requests::give(toy_order("scheme", 1)));
  tablet.call(requests::give(toy_order("step", 1)));
  tablet.drop_line();

  ann.call(requests::accept(created.invitations(0).secret()));
  tablet.reconnect();

  EXPECT_THAT(sentences(tablet), ElementsAre("Start", "Scheme 1", "Step 1"));
}

TEST_F(AtTheClub, AStrangerWithTheClubLinkGetsAnInvitationForEachSide) {
  Client stranger(venue);
  const wire::Invitations created = stranger.call(requests::create_game(venue.club_secret())).invitations();

  ASSERT_EQ(created.invitations_size(), 2);
  EXPECT_TRUE(created.invitations(0).has_seat());
  EXPECT_EQ(created.invitations(1).seat(), 1);
  EXPECT_THAT(stranger.attempt(requests::watch(created.game().id())),
              IsRefused(wire::REFUSAL_CODE_NOT_ALLOWED, "your"));
  EXPECT_TRUE(stranger.call(requests::list_games()).lobby().games().empty());
}

TEST_F(AtTheClub, AGameThatCannotBeMadeIsRefusedWithTheReason) {
  wire::Request misspelt = requests::create_game(venue.club_secret());
  misspelt.mutable_create_game()->set_scenario("khrill");
  wire::Request endless = requests::create_game(venue.club_secret());
  *endless.mutable_create_game()->add_settings() = setting("game.turns", "9999");

  EXPECT_THAT(ann.attempt(misspelt), IsRefused(wire::REFUSAL_CODE_NOT_ALLOWED, "Did you mean khril?"));
  EXPECT_THAT(ann.attempt(endless), IsRefused(wire::REFUSAL_CODE_MALFORMED, "game.turns must be"));
  EXPECT_THAT(ann.attempt(requests::create_game(invitation)), IsRefused(wire::REFUSAL_CODE_BAD_LINK, "club link"));
  EXPECT_THAT(ann.attempt(requests::create_game(venue.club_secret(), {2})),
              IsRefused(wire::REFUSAL_CODE_MALFORMED, "side"));
  EXPECT_THAT(Client(venue).attempt(requests::create_game(venue.club_secret(), {0})),
              IsRefused(wire::REFUSAL_CODE_NOT_ALLOWED, "Only a member"));
  EXPECT_EQ(venue.read().all_games().size(), 1);
}

TEST_F(AtTheClub, TheLobbyFollowsHisGamesUntilHeWatchesOne) {
  ann.call(requests::list_games());
  Client bob = member("Bob");
  const auto listed_game = [&] {
    ann.catch_up();
    return ann.lobby().games(0);
  };

  bob.call(requests::accept(invitation));
  EXPECT_EQ(listed_game().seats(1).holder().name(), "Bob");
  bob.watch(game);
  EXPECT_TRUE(listed_game().seats(1).online());
  bob.call(requests::rename("Robert"));
  EXPECT_EQ(listed_game().seats(1).holder().name(), "Robert");
  EXPECT_EQ(bob.company().seats(1).holder().name(), "Robert");
  bob.call(requests::give(toy_order("step", 1)));
  EXPECT_EQ(listed_game().stage(), "Count 1");

  ann.watch(game);
  bob.call(requests::give(toy_order("end", 1)));
  EXPECT_EQ(listed_game().stage(), "Count 1");

  ann.call(requests::list_games());
  EXPECT_EQ(listed_game().stage(), "A draw");
  EXPECT_TRUE(listed_game().finished());

  bob.catch_up();
  EXPECT_FALSE(bob.company().seats(0).online());
}

TEST_F(AtTheClub, TheLobbyHoldsOnlyTheLatestGames) {
  ann.call(requests::list_games());
  std::string newest;
  for (std::size_t count = 0; count < limits::games_in_lobby; ++count) {
    newest = ann.call(requests::create_game(venue.club_secret())).invitations().game().id();
  }
  while (ann.lobby().games(0).id() != newest) {
    ann.await(0);
  }
  const wire::Lobby pushed = ann.lobby();
  ann.drop_line();

  EXPECT_EQ(pushed.games_size(), limits::games_in_lobby);
  EXPECT_TRUE(text_of(Client(venue, ann.member_secret()).call(requests::list_games()).lobby().games()) ==
              text_of(pushed.games()));
}

TEST_F(AtTheClub, ANewcomerInTheLobbyHearsOfHisFirstGame) {
  Client bob(venue);
  EXPECT_EQ(bob.call(requests::list_games()).lobby().scenarios(0).name(), "khril");

  bob.enrol("Bob", invitation);
  bob.call(requests::accept(invitation));
  EXPECT_EQ(bob.lobby().games_size(), 1);
}

TEST(RealRules, AGameKeepsEveryHouseValueAndShowsThoseThatDiffer) {
  LocalVenue venue(rules::find_system);
  Match match(venue, {setting("game.turns", "3")});
  const auto turns_in = [&](const std::string& system) {
    const wire::RuleBook book = match.bob.call(requests::read_rules(system)).rule_book();
    return std::ranges::find(book.house_rules(), "game.turns", &wire::HouseRule::name)->value();
  };

  ASSERT_EQ(match.bob.snapshot().house_rules_size(), 1);
  EXPECT_EQ(match.bob.snapshot().house_rules(0).value(), "3");
  EXPECT_EQ(turns_in(""), "3");
  EXPECT_NE(turns_in("fire-teams"), "3");
  EXPECT_EQ(venue.read().house_rules(1, 1).size(), rules::find_system("fire-teams").house_rules.size());
}

TEST(RealRules, PicturesAndSightsAreServed) {
  LocalVenue venue(rules::find_system);
  Match match(venue);

  EXPECT_GT(Client(venue).call(requests::glance_at_scenario("khril")).picture().table().features_size(), 0);
  EXPECT_GT(match.ann.call(requests::glance_at_game(match.game)).picture().view().pieces_size(), 0);
  EXPECT_EQ(match.ann.call(requests::look(1)).sight().piece(), 1);
  EXPECT_THAT(match.ann.attempt(requests::look(9999)), IsRefused(wire::REFUSAL_CODE_ILLEGAL, "."));
  EXPECT_THAT(match.ann.attempt(requests::glance_at_scenario("x")), IsRefused(wire::REFUSAL_CODE_NOT_ALLOWED, "\"x\""));
  EXPECT_THAT(match.ann.attempt(requests::read_rules("x")), IsRefused(wire::REFUSAL_CODE_NOT_ALLOWED, "\"x\""));
}

}  // namespace
}  // namespace sandtable::testing

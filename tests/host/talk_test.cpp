#include <fmt/format.h>

#include "common/limits.hpp"
#include "host/throttle.hpp"
#include "local_venue.hpp"
#include "rules/systems.hpp"
#include "support/client.hpp"
#include "support/matchers.hpp"

namespace sandtable::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

wire::Request say_to_side(std::uint32_t side, const std::string& text) {
  wire::Request request = requests::say(text);
  request.mutable_say()->set_channel(wire::CHANNEL_SIDE);
  request.mutable_say()->set_side(side);
  return request;
}

wire::Request say_privately(const std::string& text, const std::string& member = {}) {
  wire::Request request = requests::say(text);
  request.mutable_say()->set_channel(wire::CHANNEL_UMPIRE);
  request.mutable_say()->set_member(member);
  return request;
}

wire::Request point_for(std::optional<std::uint32_t> side, int points = 1, int x = 100) {
  wire::Request request;
  wire::Signal& signal = *request.mutable_signal();
  signal.set_name("Someone else");
  if (side) {
    signal.set_side(*side);
  }
  for (int point = 0; point < points; ++point) {
    signal.add_points()->set_x(x);
  }
  return request;
}

std::vector<std::string> lines_read_by(Client& client) {
  client.catch_up();
  std::vector<std::string> texts;
  for (const wire::ChatLine& line : client.chat()) {
    texts.push_back(line.text());
  }
  return texts;
}

// By their senders' names.
std::vector<std::string> signals_seen_by(Client& client) {
  client.catch_up();
  std::vector<std::string> names;
  for (const wire::Reply& reply : client.received()) {
    if (reply.has_signal()) {
      names.push_back(reply.signal().name());
    }
  }
  return names;
}

// Uma umpires. Ann and Amy play the first side, and Bob the second.
class Talk : public ::testing::Test {
 protected:
  Talk() {
    uma.enrol("Uma", venue.club_secret());
    wire::Request create = requests::create_game(venue.club_secret());
    for (const std::uint32_t side : {0, 0, 1}) {
      create.mutable_create_game()->add_seats()->set_side(side);
    }
    wire::SeatPlan& umpire = *create.mutable_create_game()->add_seats();
    umpire.set_umpire(true);
    umpire.set_own(true);

    const wire::Invitations created = uma.call(create).invitations();
    game = created.game().id();
    uma.watch(game);

    // The leaders' seats come first.
    sit(ann, "Ann", created.invitations(0).secret());
    sit(bob, "Bob", created.invitations(1).secret());
    sit(amy, "Amy", created.invitations(2).secret());
    onlooker.watch(game, uma.call(requests::reinvite(game, std::nullopt)).invitations().invitations(0).secret());
  }

  void sit(Client& player, const std::string& name, const std::string& invitation) const {
    player.enrol(name, invitation);
    player.call(requests::accept(invitation));
    player.watch(game);
  }

  std::string id_of(const std::string& name) {
    uma.catch_up();
    const auto& seats = uma.company().seats();
    return std::ranges::find(seats, name, [](const wire::Seat& seat) { return seat.holder().name(); })->holder().id();
  }

  wire::Request seat_passed_on_by(const Client& player) {
    wire::Request request;
    request.mutable_pass_seat()->set_id(requests::unique_text());
    request.mutable_pass_seat()->set_seat(player.snapshot().own_seats(0));
    request.mutable_pass_seat()->set_latecomer(true);
    return request;
  }

  Client second_device(const Client& member, bool as_onlooker = false) {
    wire::Request watch = requests::watch(game);
    watch.mutable_watch()->set_as_onlooker(as_onlooker);
    Client device(venue, member.member_secret());
    device.call(watch);
    return device;
  }

  void talk_in_every_channel() {
    onlooker.call(requests::say("table"));
    ann.call(say_to_side(0, "first side"));
    uma.call(say_to_side(1, "second side"));
    amy.call(say_privately("from Amy"));
    uma.call(say_privately("to Bob", id_of("Bob")));
  }

  LocalVenue venue{rules::find_system};
  Client uma{venue};
  Client ann{venue};
  Client amy{venue};
  Client bob{venue};
  Client onlooker{venue};
  std::string game;
};

TEST_F(Talk, EachLineReachesOnlyItsChannelsReadersBothLiveAndLater) {
  talk_in_every_channel();

  const std::vector<std::pair<Client*, std::vector<std::string>>> readers = {
      {&uma, {"table", "first side", "second side", "from Amy", "to Bob"}},
      {&ann, {"table", "first side"}},
      {&amy, {"table", "first side", "from Amy"}},
      {&bob, {"table", "second side", "to Bob"}},
      {&onlooker, {"table"}},
  };
  for (const auto& [reader, lines] : readers) {
    EXPECT_EQ(lines_read_by(*reader), lines);
    reader->drop_line();
  }

  ASSERT_EQ(venue.host().games_in_memory(), 0);
  for (const auto& [reader, lines] : readers) {
    reader->reconnect();
    EXPECT_THAT(lines_read_by(*reader), ::testing::UnorderedElementsAreArray(lines));
  }
}

TEST_F(Talk, ALineNamesItsSpeakerAndIsNumberedInItsOwnChannel) {
  ann.call(requests::say("Good evening"));
  const wire::Request question = say_privately("May I?");
  bob.call(question);
  bob.call(question);
  uma.call(say_privately("No", id_of("Bob")));

  ASSERT_THAT(lines_read_by(bob), ElementsAre("Good evening", "May I?", "No"));
  EXPECT_EQ(bob.chat()[1].number(), 1);
  EXPECT_EQ(bob.chat()[1].side(), 1);
  EXPECT_FALSE(bob.chat()[1].by_umpire());
  EXPECT_EQ(bob.chat()[2].number(), 2);
  EXPECT_EQ(bob.chat()[2].channel_member().name(), "Bob");
  EXPECT_TRUE(bob.chat()[2].by_umpire() && !bob.chat()[2].has_side());
}

TEST_F(Talk, NobodyWritesInAChannelThatIsNotHis) {
  const auto not_allowed = [](const std::string& words) { return IsRefused(wire::REFUSAL_CODE_NOT_ALLOWED, words); };
  EXPECT_THAT(bob.attempt(say_to_side(0, "Psst")), not_allowed("own players"));
  EXPECT_THAT(onlooker.attempt(say_to_side(0, "Psst")), not_allowed("own players"));
  EXPECT_THAT(onlooker.attempt(say_privately("Psst")), not_allowed("while he has a seat"));
  EXPECT_THAT(ann.attempt(say_privately("Psst", id_of("Amy"))), not_allowed("only for himself"));
  EXPECT_THAT(uma.attempt(say_privately("Psst", "nobody")), not_allowed("no seat"));
  EXPECT_THAT(lines_read_by(uma), IsEmpty());
}

TEST_F(Talk, AMessageWithAnUnclearAddressGoesToNobody) {
  wire::Request unknown = say_to_side(0, "Psst");
  unknown.mutable_say()->set_channel(static_cast<wire::Channel>(3));
  wire::Request unnamed = say_to_side(1, "Psst");
  unnamed.mutable_say()->clear_channel();

  EXPECT_THAT(ann.attempt(unknown), IsRefused(wire::REFUSAL_CODE_MALFORMED, "does not know that chat channel"));
  EXPECT_THAT(bob.attempt(unnamed), IsRefused(wire::REFUSAL_CODE_MALFORMED, "must name its channel"));
  EXPECT_THAT(uma.attempt(say_to_side(32, "Psst")), IsRefused(wire::REFUSAL_CODE_MALFORMED, "no side"));
  EXPECT_THAT(uma.attempt(say_privately("Psst")), IsRefused(wire::REFUSAL_CODE_MALFORMED, "which player"));
  EXPECT_THAT(lines_read_by(uma), IsEmpty());
}

TEST_F(Talk, WithNoUmpireThereIsNoChannelToHim) {
  uma.call(seat_passed_on_by(uma));
  EXPECT_THAT(ann.attempt(say_privately("Psst")), IsRefused(wire::REFUSAL_CODE_NOT_ALLOWED, "no umpire"));

  ann.call(say_to_side(0, "Charge"));
  ann.call(point_for(0));
  EXPECT_THAT(lines_read_by(uma), IsEmpty());
  EXPECT_THAT(signals_seen_by(uma), IsEmpty());
}

TEST_F(Talk, AFormerHolderHearsNoMoreAndHisHeirReadsTheSidesPlans) {
  talk_in_every_channel();
  const std::string invitation = amy.call(seat_passed_on_by(amy)).invitations().invitations(0).secret();
  ann.call(say_to_side(0, "Amy has gone"));
  ann.call(point_for(0));

  EXPECT_THAT(lines_read_by(amy), ElementsAre("table"));
  EXPECT_THAT(signals_seen_by(amy), IsEmpty());
  EXPECT_THAT(text_of(amy.received()), ::testing::Not(::testing::HasSubstr("Amy has gone")));
  EXPECT_THAT(amy.attempt(say_to_side(0, "Psst")), IsRefused(wire::REFUSAL_CODE_NOT_ALLOWED, "own players"));
  EXPECT_THAT(amy.attempt(point_for(0)), IsRefused(wire::REFUSAL_CODE_NOT_ALLOWED, "have a seat"));

  Client heir(venue);
  sit(heir, "Hal", invitation);
  EXPECT_THAT(lines_read_by(heir), ElementsAre("table", "first side", "Amy has gone"));
}

TEST_F(Talk, ALineThatWaitsWhileASeatIsPassedGoesByTheNewSeats) {
  Client amys_tablet = second_device(amy);
  std::promise<void> hold = venue.hold_commits();
  const std::uint32_t passed = amy.send(seat_passed_on_by(amy));
  const std::uint32_t from_ann = ann.send(say_to_side(0, "Too late for Amy"));
  const std::uint32_t from_amy = amys_tablet.send(say_to_side(0, "One more thing"));
  hold.set_value();

  amy.await(passed);
  EXPECT_THAT(ann.await(from_ann), IsDone());
  EXPECT_THAT(amys_tablet.await(from_amy), IsRefused(wire::REFUSAL_CODE_NOT_ALLOWED, "own players"));
  EXPECT_THAT(lines_read_by(amy), IsEmpty());
}

TEST_F(Talk, AProjectorShowsNothingPrivateThoughTheUmpireOpenedIt) {
  Client early = second_device(uma, true);
  talk_in_every_channel();
  ann.call(point_for(0));
  uma.call(point_for(std::nullopt));
  Client late = second_device(uma, true);

  EXPECT_THAT(lines_read_by(early), ElementsAre("table"));
  EXPECT_THAT(lines_read_by(late), ElementsAre("table"));
  EXPECT_THAT(signals_seen_by(early), ElementsAre("Uma"));
}

TEST_F(Talk, ThePrivateChannelsShareOneAllowanceInASnapshot) {
  bob.call(say_privately("A short one"));
  for (std::uint32_t line = 1; line <= limits::chat_lines_in_reply; ++line) {
    ann.call(say_to_side(0, fmt::format("Line {}", line)));
  }

  Client late = second_device(uma);
  const std::vector<std::string> lines = lines_read_by(late);
  ASSERT_EQ(lines.size(), limits::chat_lines_in_reply);
  EXPECT_EQ(lines[0], "A short one");
  EXPECT_EQ(lines[1], "Line 2");
}

TEST_F(Talk, AFullTableChatLeavesTheSidesTheirOwn) {
  ann.call(requests::say("Hello"));
  for (Client* watcher : {&uma, &ann, &amy, &bob, &onlooker}) {
    watcher->drop_line();
  }
  venue.run_sql(fmt::format("UPDATE chat SET number = {}", limits::chat_lines_in_game));

  Client back = second_device(ann);
  EXPECT_THAT(back.attempt(requests::say("Hello")), IsRefused(wire::REFUSAL_CODE_NOT_ALLOWED, "chat is full"));
  EXPECT_THAT(back.attempt(say_to_side(0, "Hello")), IsDone());
}

TEST_F(Talk, ASignalReachesItsSideAndTheUmpireUnderTheSendersOwnName) {
  ann.call(point_for(0, 2));
  bob.call(point_for(1));
  uma.call(point_for(1));
  uma.call(point_for(std::nullopt));

  EXPECT_THAT(signals_seen_by(ann), ElementsAre("Ann", "Uma"));
  EXPECT_THAT(signals_seen_by(amy), ElementsAre("Ann", "Uma"));
  EXPECT_THAT(signals_seen_by(bob), ElementsAre("Bob", "Uma", "Uma"));
  EXPECT_THAT(signals_seen_by(uma), ElementsAre("Ann", "Bob", "Uma", "Uma"));
  EXPECT_THAT(signals_seen_by(onlooker), ElementsAre("Uma"));
}

TEST_F(Talk, ABadSignalIsRefusedAndShownToNobody) {
  EXPECT_THAT(ann.attempt(point_for(1)), IsRefused(wire::REFUSAL_CODE_NOT_ALLOWED, "have a seat"));
  EXPECT_THAT(onlooker.attempt(point_for(0)), IsRefused(wire::REFUSAL_CODE_NOT_ALLOWED, "have a seat"));
  EXPECT_THAT(ann.attempt(point_for(std::nullopt)), IsRefused(wire::REFUSAL_CODE_NOT_ALLOWED, "Only the umpire"));
  EXPECT_THAT(uma.attempt(point_for(2)), IsRefused(wire::REFUSAL_CODE_MALFORMED, "no side"));

  for (const int points : {0, 3}) {
    EXPECT_THAT(ann.attempt(point_for(0, points)), IsRefused(wire::REFUSAL_CODE_MALFORMED, "one point"));
  }
  for (const int x : {-1, INT32_MAX}) {
    EXPECT_THAT(ann.attempt(point_for(0, 1, x)), IsRefused(wire::REFUSAL_CODE_MALFORMED, "on the table"));
  }
  EXPECT_THAT(signals_seen_by(uma), IsEmpty());
}

TEST_F(Talk, AFloodOfSignalsOrOfAnOnlookersLinesIsRefused) {
  const auto first_refusal = [](Client& sender, const wire::Request& request) {
    wire::Reply reply;
    for (int sent = 0; sent < 1000 && !reply.has_refusal(); ++sent) {
      reply = sender.attempt(request);
    }
    return reply;
  };

  EXPECT_THAT(first_refusal(ann, point_for(0)), IsRefused(wire::REFUSAL_CODE_TRY_LATER, "pointing too fast"));
  EXPECT_THAT(first_refusal(onlooker, requests::say("Boo")), IsRefused(wire::REFUSAL_CODE_TRY_LATER, "too fast"));
  EXPECT_THAT(amy.attempt(point_for(0)), IsDone());
}

TEST(AThrottle, LetsABurstThroughAndThenASteadyRate) {
  host::Throttle throttle;
  const auto let_through_at = [&](std::chrono::milliseconds time) {
    int count = 0;
    while (throttle.lets_through(host::Throttle::Clock::time_point(time))) {
      ++count;
    }
    return count;
  };

  EXPECT_EQ(let_through_at(std::chrono::milliseconds(1000)), limits::signals_a_second);
  EXPECT_EQ(let_through_at(std::chrono::milliseconds(1500)), limits::signals_a_second / 2);
  EXPECT_EQ(let_through_at(std::chrono::hours(1)), limits::signals_a_second);
}

}  // namespace
}  // namespace sandtable::testing

#include "common/limits.hpp"
#include "toy_match.hpp"

namespace sandtable::testing {
namespace {

using ::testing::ElementsAre;

using Watching = ToyMatch;
using Chat = ToyMatch;

// With the rest of its history, page by page.
std::vector<wire::Event> whole_log(Client& client) {
  std::vector<wire::Event> events = client.events();
  for (std::uint32_t from = client.snapshot().events_from(); from > 1;) {
    const wire::History page = client.call(requests::read_history(from)).history();
    EXPECT_LT(page.ByteSizeLong(), limits::event_bytes_in_reply + 100);
    events.insert(events.begin(), page.events().begin(), page.events().end());
    from = page.events_from();
  }
  return events;
}

TEST_F(Watching, AReturningClientIsSentOnlyWhatItMissed) {
  give(ann, "step");
  ann.call(requests::say("Before"));
  bob.catch_up();
  bob.drop_line();

  ann.call(requests::give(toy_order("scheme")));
  ann.call(requests::give(toy_order("step")));
  ann.call(requests::say("After"));
  bob.reconnect();

  EXPECT_EQ(bob.snapshot().events_from(), 3);
  EXPECT_EQ(bob.snapshot().update().events_size(), 1);
  EXPECT_EQ(bob.snapshot().chat_size(), 1);
  EXPECT_THAT(sentences(bob), ElementsAre("Start", "Step 1", "Step 2"));

  bob.reconnect();
  EXPECT_EQ(bob.snapshot().events_from(), 4);
  EXPECT_TRUE(bob.snapshot().update().events().empty() && bob.snapshot().chat().empty());
}

TEST_F(Watching, APageOfHistoryHasOnlySoManyUpdatesHoweverShort) {
  while (ann.update().number() < limits::updates_in_reply + 10) {
    give(ann, "step");
    ann.call(requests::undo(ann.update().number()));
  }

  Client returning(venue, ann.member_secret());
  returning.watch(match.game);
  EXPECT_EQ(returning.snapshot().events_from(), ann.update().number() + 1 - limits::updates_in_reply);
  EXPECT_EQ(whole_log(returning).size(), ann.events().size());
}

TEST_F(Watching, ALongHistoryComesInPagesOfWholeUpdates) {
  for (int round = 0; round < 15; ++round) {
    give(ann, "scheme");
    give(ann, "shout");
  }

  for (const Client* player : {&ann, &bob}) {
    Client fresh(venue, player->member_secret());
    fresh.watch(match.game);
    EXPECT_GT(fresh.snapshot().events_from(), 1);
    EXPECT_TRUE(text_of(whole_log(fresh)) == text_of(player->events()));
  }
}

TEST_F(Watching, NumbersOutOfRangeGetAllOrNothing) {
  give(ann, "step");
  EXPECT_EQ(bob.call(requests::read_history(0)).history().events_size(), 0);
  EXPECT_EQ(bob.call(requests::read_history(UINT32_MAX)).history().events_size(), 2);

  wire::Request watch = requests::watch(match.game);
  watch.mutable_watch()->set_seen_update(UINT32_MAX);
  watch.mutable_watch()->set_seen_chat(UINT32_MAX);
  EXPECT_EQ(bob.call(watch).snapshot().events_from(), 1);
}

TEST_F(Watching, NeedsASeatOrTheOnlookersLink) {
  Client stranger(venue);
  stranger.enrol("Cat", venue.club_secret());
  const std::string own = stranger.call(requests::create_game(venue.club_secret())).invitations().game().id();
  const std::string own_link =
      stranger.call(requests::reinvite(own, std::nullopt)).invitations().invitations(0).secret();

  const auto not_his = IsRefused(wire::REFUSAL_CODE_NOT_ALLOWED, "not one of your games");
  EXPECT_THAT(stranger.attempt(requests::watch(match.game)), not_his);
  EXPECT_THAT(stranger.attempt(requests::watch("no such game")), not_his);
  EXPECT_THAT(stranger.attempt(requests::glance_at_game(match.game)), not_his);
  EXPECT_THAT(stranger.attempt(requests::reinvite(match.game, std::nullopt)), not_his);

  for (const std::string& secret : {own_link, match.invitation}) {
    EXPECT_THAT(stranger.attempt(requests::watch(match.game, secret)),
                IsRefused(wire::REFUSAL_CODE_BAD_LINK, "not the onlookers' link"));
  }
  EXPECT_TRUE(stranger.call(requests::watch(own)).snapshot().own_sides().empty());
}

TEST_F(Watching, ANewOnlookersLinkShutsOutThoseWithTheOld) {
  Client first = match.onlooker();
  Client second = match.onlooker();

  EXPECT_THROW(first.catch_up(), Disconnected);
  EXPECT_THAT([&] { first.reconnect(); },
              ::testing::ThrowsMessage<std::runtime_error>(::testing::HasSubstr("replaced")));
  give(ann, "step");
}

TEST_F(Watching, EveryoneSeesWhoIsAtTheTable) {
  std::optional<Client> onlooker = match.onlooker();
  std::optional<Client> second_device(std::in_place, venue, bob.member_secret());
  second_device->watch(match.game);

  bob.drop_line();
  ann.catch_up();
  EXPECT_TRUE(ann.company().seats(1).online());
  EXPECT_EQ(ann.company().onlookers(), 1);

  second_device.reset();
  onlooker.reset();
  ann.catch_up();
  EXPECT_FALSE(ann.company().seats(1).online());
  EXPECT_EQ(ann.company().onlookers(), 0);
}

TEST_F(Watching, SayingHelloAsSomeoneElseEndsTheWatch) {
  ann.call(requests::hello(bob.member_secret()));
  EXPECT_THAT(ann.attempt(requests::read_history(9)), IsRefused(wire::REFUSAL_CODE_NOT_ALLOWED, "Open a game"));
}

TEST_F(Watching, AGameLeavesMemoryOnceNobodyWatchesAndAllIsStored) {
  ann.send(requests::give(toy_order("step")));
  ann.drop_line();
  bob.drop_line();
  EXPECT_EQ(venue.host().games_in_memory(), 1);

  venue.run_next_posted();
  EXPECT_EQ(venue.host().games_in_memory(), 0);

  ann.reconnect();
  EXPECT_EQ(ann.update().view().stage(), "Count 1");
  EXPECT_TRUE(ann.update().can_undo());
}

TEST_F(Watching, LoadingReadsOnlyTheLastEntry) {
  for (int step = 0; step < 3; ++step) {
    give(ann, "step");
  }
  ann.drop_line();
  bob.drop_line();
  venue.run_sql("UPDATE entries SET body = x'FFFF' WHERE number < 4");

  ann.reconnect();
  ann.call(requests::give(toy_order("step")));
  EXPECT_EQ(ann.update().view().stage(), "Count 4");
}

TEST_F(Watching, TheProofWaitsForTheResultAndNumbersHisOwnUpdates) {
  give(ann, "scheme");
  give(ann, "roll");
  EXPECT_THAT(bob.attempt(requests::read_proof()), IsRefused(wire::REFUSAL_CODE_NOT_ALLOWED, "once the game is over"));

  give(ann, "end");
  const wire::Proof proof = bob.call(requests::read_proof()).proof();
  ASSERT_EQ(proof.entries_size(), 1);
  EXPECT_EQ(proof.entries(0).entry(), 3);
  EXPECT_EQ(proof.entries(0).update(), 2);
  EXPECT_THAT(attempt(ann, "step"), IsRefused(wire::REFUSAL_CODE_ILLEGAL, "The game is over."));
}

TEST_F(Chat, ReachesEveryoneOnceWithItsSpeaker) {
  Client onlooker = match.onlooker();
  const wire::Request greeting = requests::say("  Good evening ");
  bob.call(greeting);
  bob.call(greeting);
  onlooker.call(requests::say("Evening all"));
  ann.catch_up();

  ASSERT_EQ(ann.chat().size(), 2);
  EXPECT_EQ(ann.chat()[0].text(), "Good evening");
  EXPECT_EQ(ann.chat()[0].name(), "Bob");
  EXPECT_EQ(ann.chat()[0].side(), 1);
  EXPECT_EQ(ann.chat()[1].name(), "An onlooker");
  EXPECT_FALSE(ann.chat()[1].has_side());
}

TEST_F(Chat, IsNotSentBeforeItsCommit) {
  std::promise<void> hold = venue.hold_commits();
  const std::uint32_t id = ann.send(requests::say("Hello"));
  EXPECT_EQ(frames_waiting(ann.line()) + frames_waiting(bob.line()), 0);

  hold.set_value();
  EXPECT_THAT(ann.await(id), IsDone());
}

TEST_F(Chat, RefusesWhatCannotBeShown) {
  for (const std::string& text : {std::string(" "), std::string("a\x1B[2Jb"), std::string(501, 'a')}) {
    EXPECT_THAT(ann.attempt(requests::say(text)), IsRefused(wire::REFUSAL_CODE_MALFORMED, "A message"));
  }
  EXPECT_THAT(ann.attempt(requests::say("\xC3")), IsRefused(wire::REFUSAL_CODE_MALFORMED, "UTF-8"));
  EXPECT_TRUE(ann.chat().empty());
}

TEST_F(Chat, ANewcomerIsSentTheLatestLines) {
  for (std::uint32_t line = 0; line < limits::chat_lines_in_reply + 5; ++line) {
    ann.call(requests::say("Again"));
  }

  const Client onlooker = match.onlooker();
  ASSERT_EQ(onlooker.chat().size(), limits::chat_lines_in_reply);
  EXPECT_EQ(onlooker.chat().front().number(), 6);
}

}  // namespace
}  // namespace sandtable::testing

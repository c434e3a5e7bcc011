#include <fmt/format.h>

#include "common/dice_stream.hpp"
#include "common/limits.hpp"
#include "toy_match.hpp"

namespace sandtable::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

using Orders = ToyMatch;
using Undoing = ToyMatch;

TEST_F(Orders, TheUpdateComesBeforeDoneAndReachesEveryone) {
  Client onlooker = match.onlooker();
  give(ann, "step");
  onlooker.catch_up();

  EXPECT_TRUE(ann.received().rbegin()[1].has_update());
  for (const Client* client : {&ann, &bob, &onlooker}) {
    EXPECT_EQ(client->update().view().stage(), "Count 1");
    EXPECT_THAT(sentences(*client), ElementsAre("Start", "Step 1"));
    EXPECT_EQ(client->events().back().update(), 2);
    EXPECT_EQ(client->events().back().time(), last_entry().time());
  }
  EXPECT_EQ(bob.update().offers(0).side(), 1);
  EXPECT_TRUE(onlooker.update().offers().empty());
}

TEST_F(Orders, EntryNRollsFromTheSeedAndN) {
  give(ann, "step");
  give(bob, "roll");

  const Seed seed = venue.read().seed(venue.read().game(match.game)->key);
  EXPECT_EQ(ann.snapshot().seed_hash(), seed_hash(seed));
  EXPECT_EQ(ann.events().back().rolls(0).value(), DiceStream(seed, 3).roll(1'000'000));
}

TEST_F(Orders, NothingShowsAnOrderBeforeItsCommit) {
  Client lobby(venue, bob.member_secret());
  lobby.call(requests::list_games());

  std::promise<void> hold = venue.hold_commits();
  const std::uint32_t id = ann.send(requests::give(toy_order("step")));

  EXPECT_EQ(frames_waiting(ann.line()) + frames_waiting(bob.line()) + frames_waiting(lobby.line()), 0);
  Client latecomer(venue, bob.member_secret());
  EXPECT_EQ(latecomer.call(requests::list_games()).lobby().games(0).stage(), "Count 0");
  EXPECT_EQ(latecomer.call(requests::glance_at_game(match.game)).picture().view().stage(), "Count 0");
  latecomer.watch(match.game);
  EXPECT_EQ(latecomer.update().view().stage(), "Count 0");

  hold.set_value();
  EXPECT_THAT(ann.await(id), IsDone());
  latecomer.catch_up();
  lobby.catch_up();
  EXPECT_EQ(latecomer.update().view().stage(), "Count 1");
  EXPECT_EQ(lobby.lobby().games(0).stage(), "Count 1");
}

TEST_F(Orders, AResendWhileTheFirstIsBeingStoredRollsOnce) {
  Client second_device(venue, ann.member_secret());
  second_device.watch(match.game);
  const wire::Request order = requests::give(toy_order("roll"));

  std::promise<void> hold = venue.hold_commits();
  ann.send(order);
  ann.drop_line();
  const std::uint32_t id = second_device.send(order);
  EXPECT_EQ(frames_waiting(second_device.line()), 0);
  hold.set_value();

  EXPECT_THAT(second_device.await(id), IsDone());
  EXPECT_THAT(sentences(second_device), ElementsAre("Start", "Roll"));
  EXPECT_EQ(last_entry().number(), 2);
}

TEST_F(Orders, OnePlayersIdDoesNotSwallowAnothers) {
  wire::Request order = requests::give(toy_order("step"));
  ann.call(order);
  order.mutable_give_order()->mutable_order()->set_side(1);
  bob.call(order);

  EXPECT_EQ(bob.update().view().stage(), "Count 2");
}

TEST_F(Orders, OneThatWaitsItsTurnIsJudgedOnTheGameAsItThenIs) {
  wire::Order late = toy_order("step", 1);
  late.set_token(bob.update().offers(0).token());

  const std::uint32_t first = ann.send(requests::give(toy_order("step")));
  EXPECT_THAT(bob.attempt(requests::give(late)), IsRefused(wire::REFUSAL_CODE_STALE, "moved on"));
  EXPECT_THAT(ann.await(first), IsDone());
}

TEST_F(Orders, OnlySoManyCanWait) {
  std::deque<Client> devices;
  while (devices.size() <= limits::changes_waiting_in_game) {
    devices.emplace_back(venue, ann.member_secret()).watch(match.game);
  }
  for (Client& device : devices) {
    device.send(requests::give(toy_order("step")));
  }

  EXPECT_THAT(ann.attempt(requests::give(toy_order("step"))), IsRefused(wire::REFUSAL_CODE_TRY_LATER, "Too much"));
  venue.run_until([&] {
    ann.catch_up();
    return ann.update().number() > devices.size();
  });
  give(ann, "step");
}

TEST_F(Orders, OnlyTheSidesOwnSeatMayAskOrOrder) {
  Client onlooker = match.onlooker();
  Client elsewhere(venue, ann.member_secret());

  for (const wire::Request& request : {requests::give(toy_order("step")), requests::ask(toy_order("step"))}) {
    EXPECT_THAT(bob.attempt(request), IsRefused(wire::REFUSAL_CODE_NOT_ALLOWED, "You do not command"));
    EXPECT_THAT(onlooker.attempt(request), IsRefused(wire::REFUSAL_CODE_NOT_ALLOWED, "You do not command"));
    EXPECT_THAT(elsewhere.attempt(request), IsRefused(wire::REFUSAL_CODE_NOT_ALLOWED, "Open a game first"));
  }
  EXPECT_EQ(last_entry().number(), 1);
}

TEST_F(Orders, AnIdMustBeOfAFitLength) {
  wire::Request order = requests::give(toy_order("step"));
  for (const std::string& id : {std::string(), std::string(7, 'a'), std::string(65, 'a'), std::string(8, '\n')}) {
    order.mutable_give_order()->set_id(id);
    EXPECT_THAT(ann.attempt(order), IsRefused(wire::REFUSAL_CODE_MALFORMED, "An id"));
  }
}

TEST_F(Orders, UnknownFieldsAreNotStored) {
  wire::Order order = toy_order("step");
  order.GetReflection()->MutableUnknownFields(&order)->AddLengthDelimited(999, "smuggled");
  ann.call(requests::give(order));

  EXPECT_THAT(last_entry().SerializeAsString(), Not(HasSubstr("smuggled")));
}

TEST_F(Orders, AFaultInTheRulesRefusesThatOrderAndNothingElse) {
  for (const char* verb : {"crash", "garble", "darken"}) {
    const wire::Reply reply = attempt(ann, verb);
    EXPECT_THAT(reply, IsRefused(wire::REFUSAL_CODE_FAULT, "nothing was changed")) << verb;
    EXPECT_THAT(reply.refusal().reason(), Not(HasSubstr("bug")));
  }

  give(ann, "step");
  EXPECT_THAT(sentences(bob), ElementsAre("Start", "Step 1"));
  EXPECT_EQ(last_entry().number(), 2);
}

TEST_F(Orders, ADamagedGameHarmsNoOther) {
  const std::string damaged = ann.call(requests::create_game(venue.club_secret(), {0})).invitations().game().id();
  venue.run_sql("UPDATE entries SET body = x'FFFF' WHERE game = 2");

  EXPECT_THAT(ann.attempt(requests::watch(damaged)), IsRefused(wire::REFUSAL_CODE_FAULT, "fault"));
  give(ann, "step");
  EXPECT_EQ(ann.call(requests::list_games()).lobby().games_size(), 1);
}

TEST_F(Orders, AfterAFailedCommitTheGameGoesOnFromWhatIsOnDisk) {
  // As if a commit that reported failure had reached the disk after all.
  stored::Entry landed = last_entry();
  landed.set_number(2);
  venue.run_sql(fmt::format("INSERT INTO entries VALUES (1, 2, '', 'landed', x'{:02x}')",
                            fmt::join(std::as_bytes(std::span<const char>(landed.SerializeAsString())), "")));

  EXPECT_THROW(ann.call(requests::give(toy_order("step"))), Disconnected);
  ann.reconnect();
  ann.call(requests::give(toy_order("step")));
  EXPECT_EQ(last_entry().number(), 3);
}

TEST_F(Orders, ASecretOneMakesNoUpdateForAnyoneElse) {
  Client onlooker = match.onlooker();
  give(ann, "scheme");
  give(ann, "scheme");
  give(ann, "step");
  onlooker.catch_up();

  EXPECT_EQ(ann.update().number(), 4);
  for (const Client* client : {&bob, &onlooker}) {
    EXPECT_EQ(client->update().number(), 2);
    EXPECT_THAT(sentences(*client), ElementsAre("Start", "Step 1"));
  }
}

TEST_F(Undoing, RestoresTheStateInANewEntryAndTellsEveryone) {
  give(ann, "step");
  EXPECT_TRUE(ann.update().can_undo());
  EXPECT_FALSE(bob.update().can_undo());

  const wire::Request undo = requests::undo(ann.update().number());
  ann.call(undo);
  ann.call(undo);
  bob.catch_up();

  EXPECT_EQ(last_entry().number(), 3);
  EXPECT_EQ(bob.update().view().stage(), "Count 0");
  EXPECT_EQ(bob.events().back().role(), "undo");
  EXPECT_EQ(bob.events().back().undoes(), 2);
  EXPECT_FALSE(ann.update().can_undo());
}

TEST_F(Undoing, WalksBackUntilItMeetsARoll) {
  for (const char* verb : {"step", "roll", "step", "step"}) {
    give(ann, verb);
  }
  ann.call(requests::undo(ann.update().number()));
  give(ann, "step");

  std::vector<std::uint32_t> undone;
  while (ann.update().can_undo()) {
    ann.call(requests::undo(ann.update().number()));
    undone.push_back(ann.events().back().undoes());
  }

  EXPECT_THAT(undone, ElementsAre(7, 4));
  EXPECT_EQ(ann.update().view().stage(), "Count 1");
  EXPECT_THAT(ann.attempt(requests::undo(ann.update().number())), IsRefused(wire::REFUSAL_CODE_ILLEGAL, "no dice"));
}

TEST_F(Undoing, IsOnlyForHisOwnLatestOrder) {
  give(ann, "step");
  EXPECT_THAT(bob.attempt(requests::undo(2)), IsRefused(wire::REFUSAL_CODE_ILLEGAL, "your own"));

  give(bob, "step");
  EXPECT_FALSE(ann.update().can_undo());
  EXPECT_THAT(ann.attempt(requests::undo(2)), IsRefused(wire::REFUSAL_CODE_STALE, "moved on"));
  EXPECT_THAT(ann.attempt(requests::undo(3)), IsRefused(wire::REFUSAL_CODE_ILLEGAL, "your own"));
}

TEST_F(Undoing, NeverReopensAGameWhoseSeedIsOut) {
  give(ann, "end");
  EXPECT_FALSE(ann.update().can_undo());
  EXPECT_THAT(ann.attempt(requests::undo(2)), IsRefused(wire::REFUSAL_CODE_ILLEGAL, "take back only"));
}

TEST_F(Undoing, ASecretOrderIsTakenBackInSecret) {
  give(ann, "scheme");
  ann.call(requests::undo(ann.update().number()));
  bob.catch_up();

  EXPECT_EQ(ann.update().view().prompt(), "Secret 0");
  EXPECT_EQ(bob.update().number(), 1);
}

}  // namespace
}  // namespace sandtable::testing

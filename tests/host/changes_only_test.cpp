#include "night_venue.hpp"

namespace sandtable::testing {
namespace {

using ChangesOnly = NightVenue;

// A second screen of the same member's, which is sent whole views.
Client whole_screen(Venue& venue, const Client& player, const std::string& game) {
  Client screen(venue, player.member_secret());
  wire::Request watch = requests::watch(game);
  watch.mutable_watch()->set_changes_only(false);
  screen.call(watch);
  return screen;
}

void expect_same_view(Client& changes, Client& whole) {
  changes.catch_up();
  whole.catch_up();
  EXPECT_EQ(changes.update().view().DebugString(), whole.update().view().DebugString());
}

std::ptrdiff_t partial_updates(const Client& client) {
  return std::ranges::count_if(client.received(), [](const wire::Reply& reply) { return reply.update().has_kept(); });
}

TEST_F(ChangesOnly, BothKindsOfClientSeeTheSameGame) {
  Match match(venue);
  Client whole = whole_screen(venue, match.bob, match.game);

  for (int order = 0; order < 40; ++order) {
    match.play_orders(1);
    expect_same_view(match.bob, whole);
  }
  EXPECT_EQ(partial_updates(match.bob), 39);
  EXPECT_EQ(partial_updates(whole), 0);
}

TEST_F(ChangesOnly, AnOrderThatMovesOneManSendsOneMan) {
  Match match(venue);
  match.play({&match.ann, order_to(match.ann, "place", match.random)});

  const wire::Order order = order_to(match.ann, "place", match.random);
  match.ann.call(requests::give(order));
  wire::Reply raw;
  ASSERT_TRUE(raw.ParseFromString(match.bob.line().receive().value()));

  ASSERT_EQ(raw.update().view().pieces_size(), 1);
  EXPECT_EQ(raw.update().view().pieces(0).id(), order.piece());
  EXPECT_EQ(raw.update().view().sheets_size(), 1);
  EXPECT_EQ(raw.update().view().hands_size(), 0);
}

TEST_F(ChangesOnly, ARuleThatRedrawsEveryManAndARewindReachHim) {
  ClubNight night(venue, {{"Ann", 0}, {"Bob", 1}, {"Uma"}});
  Client whole = whole_screen(venue, night["Ann"], night.game);
  night.finish_setting_up();

  for (const char* act :
       {"change_rules { settings { name: 'figure.base' value: '0.5' } }", "rewind { to_update: 2 }"}) {
    night.call("Uma", request_from(fmt::format("umpire_act {{ {} }}", act)));
    expect_same_view(night["Ann"], whole);
    night.play_one();
    expect_same_view(night["Ann"], whole);
  }
}

TEST_F(ChangesOnly, SomeoneWhoComesDuringACommitIsSentItsUpdate) {
  Match match(venue);
  const std::string link = match.ann.call(requests::reinvite(match.game, {})).invitations().invitations(0).secret();

  // He is there for an update, so the next may build on it, and he leaves before the next is drawn.
  Client leaver(venue);
  leaver.watch(match.game, link);
  match.play_orders(5);
  leaver.drop_line();
  const Match::Move move = match.pick_move();

  std::promise<void> hold = venue.hold_commits();
  const std::uint32_t id = move.player->send(requests::give(move.order));
  Client latecomer = whole_screen(venue, match.bob, match.game);
  Client onlooker(venue);
  onlooker.watch(match.game, link);
  hold.set_value();
  move.player->await(id);

  onlooker.catch_up();
  Client later_onlooker(venue);
  later_onlooker.watch(match.game, link);
  EXPECT_EQ(partial_updates(onlooker), 1);
  expect_same_view(onlooker, later_onlooker);

  expect_same_view(match.bob, latecomer);
  EXPECT_EQ(latecomer.update().DebugString(), match.bob.update().DebugString());
}

}  // namespace
}  // namespace sandtable::testing

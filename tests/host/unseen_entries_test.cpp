#include "night_venue.hpp"

namespace sandtable::testing {
namespace {

using ::testing::IsEmpty;

std::string what_he_can_see(const Client& watcher) {
  return watcher.update().view().SerializeAsString() + text_of(watcher.update().offers()) +
         std::to_string(watcher.events().size());
}

std::size_t times_told_unasked(const Client& watcher) {
  return std::ranges::count(watcher.received(), 0U, &wire::Reply::id);
}

class UnseenEntries : public NightVenue {
 protected:
  UnseenEntries() {
    night.call("Uma", request_from("umpire_act { clock { seconds: 6000 } }"));
    bobs_list.call(requests::list_games());
  }

  // All that a new look at the game would tell him, with the clock given as the time when it runs out.
  std::string fresh_look(Client& watcher) const {
    wire::Snapshot snapshot = watcher.call(requests::watch(night.game)).snapshot();
    wire::Proceedings& proceedings = *snapshot.mutable_company()->mutable_proceedings();
    proceedings.set_seconds_left(proceedings.seconds_left() + seconds_passed);
    return snapshot.SerializeAsString();
  }

  // Says whether Bob's table, offers and log stayed as they were. If so, nothing else of his may have changed.
  bool goes_unseen_by_bob(const std::function<void()>& happening) {
    bobs_list.catch_up();
    const std::string looked = fresh_look(bob);
    const std::string seen = what_he_can_see(bob);
    const std::size_t told = times_told_unasked(bob) + times_told_unasked(bobs_list);

    venue.pass_time(1);
    ++seconds_passed;
    happening();
    bobs_list.catch_up();
    if (what_he_can_see(bob) != seen) {
      return false;
    }

    EXPECT_EQ(times_told_unasked(bob) + times_told_unasked(bobs_list), told);
    EXPECT_TRUE(fresh_look(bob) == looked);
    return true;
  }

  ClubNight night{venue, {{"Ann", 0}, {"Al", 0}, {"Bob", 1}, {"Uma"}}, "khril", {setting("hidden-movement", "true")}};
  Client& bob = night["Bob"];
  Client bobs_list{venue, bob.member_secret()};
  std::uint32_t seconds_passed = 0;
};

TEST_F(UnseenEntries, SettingUpInSecretChangesNothingForTheEnemy) {
  night.call("Bob", requests::give(order_to(bob, "place", night.random)));

  EXPECT_TRUE(goes_unseen_by_bob([&] { night.call("Al", end_go(night["Al"])); }));
  EXPECT_THAT(night["Al"].update().offers(), IsEmpty());
  EXPECT_TRUE(night.seat_of("Al").waited_for());

  // A man who is placed where he stands is as hidden as he was.
  wire::Order stay = order_to(night["Ann"], "place", night.random);
  const auto& pieces = night["Ann"].update().view().pieces();
  *stay.mutable_answers(0)->mutable_point() = std::ranges::find(pieces, stay.piece(), &wire::Piece::id)->at();
  EXPECT_TRUE(goes_unseen_by_bob([&] { night.call("Ann", requests::give(stay)); }));
}

TEST_F(UnseenEntries, NeitherDoesAnOrderInPlay) {
  night.finish_setting_up();
  while (!offer_of_kind(night["Ann"], wire::OFFER_KIND_MOVE)) {
    const char* acting = offer_of_kind(bob, wire::OFFER_KIND_DONE) ? "Bob" : "Al";
    night.call(acting, end_go(night[acting]));
  }
  const auto lie_down = [&] { night.call("Ann", requests::give(order_to(night["Ann"], "prone", night.random))); };

  // On a card for any team, the first order shows which team it is.
  lie_down();
  EXPECT_TRUE(goes_unseen_by_bob(lie_down));
}

TEST_F(UnseenEntries, TheUmpiresReasonForAnUnseenPieceStaysWithItsSide) {
  night.call("Uma", request_from("umpire_act { reason: 'A sniper' edit { side: 0 at { x: 100 y: 2800 } } }"));
  EXPECT_THAT(text_of(night["Ann"].company().commands()), ::testing::HasSubstr("pieces: 19"));
  EXPECT_EQ(last_event(night["Ann"]).reason(), "A sniper");

  for (const Client* outsider : {&bob, &night.creator}) {
    EXPECT_THAT(text_of(outsider->received()), ::testing::Not(::testing::ContainsRegex("pieces: 19|sniper")));
  }
}

using Spectator = NightVenue;

// He may be told that a side has a secret, which that side is told in full. All else, both sides are told.
void expect_nothing_that_a_side_lacks(ClubNight& night) {
  const wire::View& open_view = night.creator.update().view();
  EXPECT_THAT(night.creator.update().offers(), IsEmpty());

  for (const std::uint32_t side : {0U, 1U}) {
    const Client& player = night[side == 0 ? "Ann" : "Bob"];
    for (const wire::Piece& piece : open_view.pieces()) {
      EXPECT_EQ(std::ranges::count(player.update().view().pieces(), piece.id(), &wire::Piece::id), 1);
    }
    for (const wire::Hand& hand : open_view.hands()) {
      const auto& hands = player.update().view().hands();
      const bool is_his_own = hand.side() == side;
      EXPECT_TRUE(is_his_own || text_of(hands).find(hand.ShortDebugString()) != std::string::npos);
    }

    for (const wire::Event& event : night.creator.update().events()) {
      const bool is_about_him = event.has_side() && event.side() == side;
      EXPECT_TRUE(is_about_him || std::ranges::count(player.events(), event.text(), &wire::Event::text) > 0)
          << event.text();
    }
  }
}

TEST_F(Spectator, GetsNothingThatEitherSideLacks) {
  const std::pair<const char*, std::vector<wire::Setting>> games[] = {{"invasion", {}},
                                                                      {"khril", {setting("hidden-movement", "true")}}};

  for (const auto& [scenario, settings] : games) {
    ClubNight night(venue, {{"Ann", 0}, {"Bob", 1}, {"Uma"}}, scenario, settings);
    night.finish_setting_up();
    for (int orders = 0; orders < 25 && !night.is_over(); ++orders) {
      night.play_one();
      expect_nothing_that_a_side_lacks(night);
    }
    EXPECT_NE(night.creator.update().view().DebugString(), night["Uma"].update().view().DebugString());
  }
}

}  // namespace
}  // namespace sandtable::testing

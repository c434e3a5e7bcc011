#include "common/limits.hpp"
#include "host/rule_cache.hpp"
#include "night_venue.hpp"
#include "scenarios/library.hpp"

namespace sandtable::testing {
namespace {

using SharedWork = NightVenue;

// It keeps the very frames that it is sent.
class FrameKeeper : public host::Connection {
 public:
  explicit FrameKeeper(host::Host& host) : host_(host) {
    host_.connect(*this);
    send(requests::hello());
  }

  ~FrameKeeper() override { host_.disconnect(*this); }

  void send(wire::Request request) {
    request.set_id(1);
    host_.receive(*this, request.SerializeAsString());
  }

  void push(host::Frame frame) override {
    if (wire::Reply reply; reply.ParseFromString(*frame) && reply.has_snapshot()) {
      snapshot = std::move(frame);
    }
  }

  void answer(host::Frame /*frame*/) override {}
  void hang_up() override {}

  host::Frame snapshot;

 private:
  host::Host& host_;
};

TEST_F(SharedWork, OnlookersShareASnapshotAndPlayersHaveTheirOwn) {
  ClubNight night(venue, {{"Ann", 0}, {"Bob", 1}, {"Uma"}});
  const std::string link = night.call("Ann", requests::reinvite(night.game, {})).invitations().invitations(0).secret();

  FrameKeeper one(venue.host());
  FrameKeeper other(venue.host());
  one.send(requests::watch(night.game, link));
  other.send(requests::watch(night.game, link));
  night.call("Uma", request_from("umpire_act { change_rules { settings { name: 'game.turns' value: '5' } } }"));

  ASSERT_NE(one.snapshot, nullptr);
  EXPECT_EQ(one.snapshot, other.snapshot);
  EXPECT_THAT(night["Ann"].snapshot().own_sides(), ::testing::ElementsAre(0));
  EXPECT_THAT(night["Bob"].snapshot().own_sides(), ::testing::ElementsAre(1));
  EXPECT_THAT(night.creator.snapshot().own_sides(), ::testing::IsEmpty());
}

TEST_F(SharedWork, ALookIsAnsweredOffTheLoop) {
  Match match(venue);
  match.ann.catch_up();

  const std::uint32_t id = match.ann.send(requests::look(1));
  EXPECT_EQ(frames_waiting(match.ann.line()), 0);
  EXPECT_EQ(match.ann.await(id).sight().piece(), 1);
}

TEST_F(SharedWork, OnlyTheLatestRulesOutlastTheirGames) {
  host::RuleCache cache;
  const auto prepare = [&](std::size_t version) {
    state::Scenario scenario = scenarios::find_shipped("patrol");
    scenario.set_title(std::to_string(version));
    return std::weak_ptr(
        cache.prepare(rules::find_system(scenario.system()), scenario, scenarios::house_values(scenario)));
  };

  const auto first = prepare(0);
  const auto second = prepare(1);
  EXPECT_EQ(prepare(0).lock(), first.lock());

  for (std::size_t version = 2; version <= limits::rules_kept_prepared; ++version) {
    prepare(version);
  }
  EXPECT_FALSE(first.expired());
  EXPECT_TRUE(second.expired());
}

}  // namespace
}  // namespace sandtable::testing

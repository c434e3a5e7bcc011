#include <ctime>

#include "files.hpp"
#include "record/export_json.hpp"
#include "store/reader.hpp"
#include "support/matchers.hpp"
#include "support/patience.hpp"

namespace sandtable::testing {
namespace {

// All that he can read of the game's record.
std::vector<std::string> whole_record(const ServerProcess& server, Client& viewer) {
  const wire::Timeline timeline = viewer.call(timeline_request()).timeline();
  return {download(server, viewer, wire::FILE_KIND_EXPORT), download(server, viewer, wire::FILE_KIND_REPORT),
          timeline.DebugString(), viewer.call(luck_request()).luck().DebugString(),
          viewer.call(moment_request(timeline.updates())).moment().DebugString()};
}

TEST(ARunningGamesRecord, HoldsOnlyTheViewersOwnViewAndNoSeed) {
  ServerProcess server;
  Match match(server, {setting("game.turns", "50")});
  Client onlooker = match.onlooker();
  match.play_orders(40);
  onlooker.catch_up();

  for (Client* viewer : {&match.ann, &match.bob, &onlooker}) {
    const stored::Export file = record::read_export(download(server, *viewer, wire::FILE_KIND_EXPORT));
    EXPECT_EQ(file.own_view().view().DebugString(), viewer->update().view().DebugString());
    EXPECT_EQ(file.entry_count(), viewer->update().number());
    EXPECT_FALSE(file.has_scenario());
    EXPECT_EQ(file.seeds(0).seed(), "");

    // Each entry can be made from what he was sent.
    std::vector<stored::Entry> expected(file.entries_size());
    for (const wire::Event& event : viewer->events()) {
      *expected.at(event.update() - 1).add_told()->mutable_event() = event;
      expected.at(event.update() - 1).mutable_rolls()->MergeFrom(event.rolls());
    }
    for (int index = 0; index < file.entries_size(); ++index) {
      expected[index].set_number(index + 1);
      expected[index].set_time(file.entries(index).time());
    }
    EXPECT_EQ(text_of(file.entries()), text_of(expected));
  }
  EXPECT_EQ(whole_export(server, match.game).seeds(0).seed(), "");
  EXPECT_TRUE(written_by("report", server.data().path(), match.game) ==
              download(server, onlooker, wire::FILE_KIND_REPORT));
  EXPECT_TRUE(written_by("export", server.data().path(), match.game, {"--as", "red"}) ==
              download(server, match.bob, wire::FILE_KIND_EXPORT));
}

class WithHiddenMovement : public ::testing::TestWithParam<std::string> {};

TEST_P(WithHiddenMovement, UnseenOrdersChangeNoByteOfTheEnemysRecord) {
  ServerProcess server;
  Match match(server, {setting("game.turns", "50"), setting("hidden-movement", "true")}, GetParam());
  Client onlooker = match.onlooker();
  match.play_until([&] { return !match.ann.update().view().setting_up(); });

  for (int unseen = 0; unseen < 2;) {
    const Match::Move move = match.play_up_to([](const Match::Move& next) { return next.order.verb() == "move"; });
    Client& enemy = match.other(*move.player);
    const std::uint32_t last_seen = enemy.update().number();
    const auto before = std::pair(whole_record(server, enemy), whole_record(server, onlooker));

    // So that the order's time would show.
    const std::time_t then = std::time(nullptr);
    wait_until("the next second", [&] { return unseen > 0 || std::time(nullptr) > then; });

    match.play(move);
    if (enemy.update().number() == last_seen) {
      EXPECT_TRUE(before == std::pair(whole_record(server, enemy), whole_record(server, onlooker)));
      ++unseen;
    }
  }
}

INSTANTIATE_TEST_SUITE_P(, WithHiddenMovement, ::testing::Values("khril", "the-hill", "crossroads", "tank-country"));

}  // namespace
}  // namespace sandtable::testing

#include <fmt/format.h>

#include <fstream>
#include <set>

#include "files.hpp"
#include "samples/sample_games.hpp"
#include "store/data_folder.hpp"
#include "support/club_night.hpp"

namespace sandtable::testing {
namespace {

using ::testing::HasSubstr;

std::filesystem::path samples_folder() {
  return SANDTABLE_TESTS_DIR "/samples";
}

std::vector<std::string> sampled_releases() {
  std::vector<std::string> releases;
  for (const auto& entry : std::filesystem::directory_iterator(samples_folder())) {
    if (entry.is_directory()) {
      releases.push_back(entry.path().filename());
    }
  }
  std::ranges::sort(releases);
  return releases;
}

// What an earlier release stored must open with this one.
class ARelease : public ::testing::TestWithParam<std::string> {
 protected:
  void serve_its_database() {
    server.kill();
    const std::string database = store::database_file(server.data().path());
    for (const char* ending : {"", "-wal", "-shm"}) {
      std::filesystem::remove(database + ending);
    }
    std::filesystem::copy_file(folder / "club.db", database);
    server.start();
  }

  static void expect_whole_history(Client& player) {
    const std::uint32_t updates = player.update().number();
    EXPECT_EQ(player.call(timeline_request()).timeline().updates(), updates);

    wire::Moment moment;
    for (std::uint32_t update = 1; update <= updates; ++update) {
      moment = player.call(moment_request(update)).moment();
      EXPECT_FALSE(moment.view().pieces().empty());
    }
    EXPECT_EQ(moment.view().DebugString(), player.update().view().DebugString());
  }

  static void expect_to_play_on(Client& first, Client& second) {
    const std::uint32_t before = first.update().number() + second.update().number();
    std::mt19937_64 random(1);
    for (int orders = 0; orders < 3 && give_any_order(first, second, random); ++orders) {
      second.catch_up();
    }
    EXPECT_GT(first.update().number() + second.update().number(), before);
  }

  const std::filesystem::path folder = samples_folder() / GetParam();
  ServerProcess server;
};

TEST_P(ARelease, HasGamesThatLoadWholeReplayAndPlayOn) {
  serve_its_database();
  std::ifstream games(folder / "games.txt");
  std::set<std::string> running;

  std::string game;
  std::array<std::string, 2> secrets;
  for (std::string facts; std::getline(games >> game >> secrets[0] >> secrets[1] >> std::ws, facts);) {
    SCOPED_TRACE(facts);
    Client first(server, secrets[0]);
    Client second(server, secrets[1]);
    first.watch(game);
    second.watch(game);
    EXPECT_EQ(game_facts(first), facts);
    expect_whole_history(first);

    if (!first.update().view().has_result()) {
      running.insert(first.snapshot().scenario().system());
      expect_to_play_on(first, second);
    }
  }
  EXPECT_THAT(running,
              ::testing::IsSupersetOf({"fire-teams", "burst-fire", "snap-shot", "armour", "island", "campaign"}));
}

TEST_P(ARelease, HasALibraryWithItsPictureAndItsOwnersSecret) {
  serve_its_database();
  std::string game;
  std::string secret;
  std::ifstream(folder / "games.txt") >> game >> secret;

  Client owner(server, secret);
  const std::string club = fmt::format("{{ club_secret: '{}' }}", server.club_secret());
  const wire::Library library = owner.call(request_from("list_scenarios " + club)).library();
  ASSERT_EQ(library.scenarios_size(), 1);

  owner.call(request_from("open_editor " + club));
  const wire::Request open =
      request_from(fmt::format("open_scenario {{ scenario: '{}' }}", library.scenarios(0).info().name()));
  const wire::Draft draft = owner.call(open).draft_report().draft();
  EXPECT_EQ(draft.sides(0).secret_briefing(), sample_secret_briefing);

  const std::string get = fmt::format("GET /picture-{} HTTP/1.1\r\nHost: club\r\nConnection: close\r\n\r\n",
                                      draft.table().backdrop().picture());
  EXPECT_EQ(send_http(server, get).body, read_file(samples_folder() / "picture.png"));
}

TEST_P(ARelease, HasExportsThatVerifyAndImport) {
  for (const std::string system : {"fire-teams", "burst-fire", "snap-shot", "armour", "island", "campaign"}) {
    SCOPED_TRACE(system);
    const std::filesystem::path file = folder / (system + ".json");
    EXPECT_THAT(sandtable_command({"verify", file}).output, HasSubstr("The dice check out"));

    const wire::Reply imported = upload(server, read_file(file));
    ASSERT_TRUE(imported.has_invitations()) << imported.DebugString();
    EXPECT_EQ(imported.invitations().game().scenario().system(), system);
    EXPECT_THAT(written_by("report", server.data().path(), imported.invitations().game().id()), HasSubstr("concede"));
  }
}

INSTANTIATE_TEST_SUITE_P(, ARelease, ::testing::ValuesIn(sampled_releases()));

}  // namespace
}  // namespace sandtable::testing

#include <fmt/format.h>
#include <sys/stat.h>

#include <csignal>
#include <fstream>

#include "operating/commands.hpp"
#include "store/data_folder.hpp"
#include "support/front.hpp"
#include "support/match.hpp"
#include "support/sockets.hpp"

namespace sandtable::testing {
namespace {

class Safekeeping : public ::testing::Test {
 protected:
  // The database claims to be larger than the disk's free room. Its new pages are a hole, and take up none.
  void outgrow_the_disk() {
    constexpr std::uintmax_t page_bytes = 4096;
    constexpr std::streamoff page_count_at = 28;
    const std::uintmax_t pages = 2 * store::free_bytes(shelf.path()).value() / page_bytes;

    std::filesystem::resize_file(store::database_file(data), pages * page_bytes);
    std::fstream file(store::database_file(data), std::ios::in | std::ios::out | std::ios::binary);
    file.seekp(page_count_at);
    for (const int shift : {24, 16, 8, 0}) {
      file.put(static_cast<char>(pages >> shift));
    }
  }

  ServerProcess server;
  std::filesystem::path data = server.data().path();
  TempFolder shelf;
};

TEST_F(Safekeeping, TheOldestBackupsMakeRoomButNeverTheNewestTwo) {
  ASSERT_EQ(server.process().stop(SIGTERM), 0);
  for (int day = 1; day <= 4; ++day) {
    write_file(shelf.path() / fmt::format("sandtable-2001-01-0{}-033000.db", day), "old");
  }
  outgrow_the_disk();

  EXPECT_THAT(try_command(data, {"backup", shelf.path() / "plain.db"}), FailsSaying("MB of room"));
  EXPECT_EQ(names_in(shelf.path()).size(), 4);

  EXPECT_THAT(try_command(data, {"backup", shelf.path(), "--keep", "14"}), FailsSaying("MB of room"));
  EXPECT_THAT(names_in(shelf.path()),
              ::testing::ElementsAre("sandtable-2001-01-03-033000.db", "sandtable-2001-01-04-033000.db"));
}

TEST_F(Safekeeping, ADamagedBattleThatIsDeletedWithNoServerIsOpenedAtTheNextStart) {
  Front front(server, {{"Ann", 0}, {"Bob", 1}});
  front.march_to_battle();
  front.agree(1, "online");
  const std::string battle = front.game_of(1);

  server.kill();
  change_database(store::database_file(data), "UPDATE games SET info = x'ff' WHERE origin IS NOT NULL");
  run_command(data, {"admin", "delete-game", battle, "--yes"});
  server.start();

  front.reconnect();
  EXPECT_NE(front.game_of(1), battle);
  run_command(data, {"export", front.game, shelf.path() / "campaign.json"});
  run_command(TempFolder().path(), {"import", shelf.path() / "campaign.json"});
}

TEST_F(Safekeeping, AnOverdueBackupIsTrouble) {
  const auto health = [&] { return http_get(server.port(), "/healthz"); };
  EXPECT_THAT(health(), ::testing::StartsWith("HTTP/1.1 200"));

  write_file(data / "last-backup", std::to_string(std::time(nullptr) - std::time_t{73} * 60 * 60));
  EXPECT_THAT(health(), ::testing::HasSubstr("over 3 days old"));

  run_command(data, {"backup", shelf.path(), "--keep", "2"});
  EXPECT_THAT(health(), ::testing::StartsWith("HTTP/1.1 200"));
}

TEST_F(Safekeeping, ARestoreRevivesNoReplacedLinkToAGame) {
  Client ann(server);
  ann.enrol("Ann", server.club_secret());
  const std::string game = ann.call(requests::create_game(server.club_secret(), {0})).invitations().game().id();
  const auto issue = [&](std::optional<std::uint32_t> seat) {
    return ann.call(requests::reinvite(game, seat)).invitations().invitations(0).secret();
  };

  const Words leaked{issue({}), issue(1)};
  run_command(data, {"backup", shelf.path() / "club.db"});
  const std::string onlookers = issue({});
  issue(1);

  server.kill();
  run_command(data, {"restore", shelf.path() / "club.db"});
  server.start();

  for (const std::string& link : leaked) {
    EXPECT_THAT(Client(server).attempt(requests::open_link(link)), IsRefused(wire::REFUSAL_CODE_BAD_LINK, "replaced"));
  }
  Client(server).watch(game, onlookers);
}

TEST_F(Safekeeping, OnlyItsOwnerCanReadAFileWithTheSecretsOfAGameInPlay) {
  const Match match(server);
  const auto is_private = [&](const std::string& command, const std::string& viewer) {
    const std::filesystem::path file = shelf.path() / (command + viewer);
    const mode_t usual = ::umask(0);
    run_command(data, {command, match.game, file, "--as", viewer});
    ::umask(usual);
    return (std::filesystem::status(file).permissions() & std::filesystem::perms::others_read) ==
           std::filesystem::perms::none;
  };

  EXPECT_TRUE(is_private("export", "umpire"));
  EXPECT_TRUE(is_private("report", "umpire"));
  EXPECT_FALSE(is_private("report", "onlookers"));
}

TEST_F(Safekeeping, GamesAreListedByTitle) {
  const Match match(server);
  const std::string title = match.ann.snapshot().scenario().title();

  EXPECT_THAT(run_command(data, {"games"}), ::testing::HasSubstr(title));
  EXPECT_THAT(column_of(data, {"games"}, "title"), ::testing::ElementsAre(title));
}

}  // namespace
}  // namespace sandtable::testing

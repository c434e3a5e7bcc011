
#include <csignal>

#include "common/dice_proof.hpp"
#include "operating/commands.hpp"
#include "store/data_folder.hpp"
#include "store/migrations.hpp"
#include "support/front.hpp"
#include "support/match.hpp"
#include "support/patience.hpp"

namespace sandtable::testing {
namespace {

namespace fs = std::filesystem;

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::MatchesRegex;
using ::testing::StartsWith;

class BackingUp : public ::testing::Test {
 protected:
  std::string restore(const fs::path& file) {
    server.kill();
    std::string output = run_command(data, {"restore", file});
    server.start();
    return output;
  }

  // As clients that know nothing of the game.
  void return_to(Match& match) {
    for (Client* player : {&match.ann, &match.bob}) {
      *player = Client(server, player->member_secret());
      player->watch(match.game);
    }
  }

  ServerProcess server;
  fs::path data = server.data().path();
  fs::path database = store::database_file(data);
  TempFolder shelf;
  fs::path backup = shelf.path() / "club 'one'.db";
};

TEST_F(BackingUp, WorksWhileOrdersAreBeingStoredAndMakesOneOwnerOnlyFile) {
  Match match(server);
  Process command({program("sandtable"), "backup", backup, "--data", data});
  while (command.running()) {
    match.ann.call(requests::say("Still here"));
  }

  ASSERT_EQ(command.wait(), 0) << command.errors();
  EXPECT_THAT(names_in(shelf.path()), ElementsAre(backup.filename()));
  EXPECT_EQ(fs::status(backup).permissions(), fs::perms::owner_read | fs::perms::owner_write);
  EXPECT_EQ(ask_database(backup, "SELECT id FROM games"), match.game);
  EXPECT_EQ(ask_database(backup, "PRAGMA integrity_check"), "ok");
}

TEST_F(BackingUp, ReplacesAFileOnlyWhenToldToAndNeverOneOfTheServers) {
  write_file(backup, "precious");
  EXPECT_THAT(try_command(data, {"backup", backup}), FailsSaying("--force"));
  EXPECT_THAT(try_command(data, {"backup", database, "--force"}), FailsSaying("server's own files"));
  EXPECT_THAT(try_command(data, {"backup", shelf.path()}), FailsSaying("--keep"));
  EXPECT_THAT(try_command(data, {"backup", shelf.path() / "no" / "such.db"}), FailsSaying("No such file"));

  // The limit is in blocks, and leaves room for the complaint.
  const Finished cut_short = run_to_end({"/bin/sh", "-c", "ulimit -f 80; exec \"$@\"", "sh", program("sandtable"),
                                         "backup", backup, "--force", "--data", data});
  EXPECT_THAT(cut_short, FailsSaying("cannot be made"));
  EXPECT_EQ(read_file(backup), "precious");
  EXPECT_THAT(names_in(shelf.path()), ElementsAre(backup.filename()));

  run_command(data, {"backup", backup, "--force"});
  EXPECT_THAT(read_file(backup), StartsWith("SQLite format 3"));
}

TEST_F(BackingUp, KeepsOnlyTheLatestOfItsOwnAndTouchesNothingElse) {
  const fs::path abandoned = shelf.path() / "sandtable-2001-01-04-033000.db.unfinished-abcdef";
  for (const char* name : {"sandtable-2001-01-01-033000.db", "sandtable-2001-01-02-033000.db",
                           "sandtable-2001-01-03-033000.db", "sandtable-mine.db"}) {
    write_file(shelf.path() / name, "old");
  }
  write_file(abandoned, "half");
  fs::last_write_time(abandoned, fs::file_time_type::clock::now() - std::chrono::hours(24));

  EXPECT_THAT(try_command(data, {"backup", shelf.path(), "--keep", "0"}), FailsSaying("--keep must be"));
  run_command(data, {"backup", shelf.path(), "--keep", "2"});
  EXPECT_THAT(names_in(shelf.path()), ElementsAre("sandtable-2001-01-03-033000.db",
                                                  MatchesRegex("sandtable-20[-0-9]{15}\\.db"), "sandtable-mine.db"));
}

TEST_F(BackingUp, ARestoredGameGoesOnWithNewDiceAndStillProvesThem) {
  Match match(server, {setting("game.turns", "2")});
  match.play_orders(6);
  run_command(data, {"backup", backup});
  const std::uint32_t backed_up_at = match.ann.update().number();
  const std::string old_seed = ask_database(database, "SELECT hex(seed) FROM seeds");

  match.play_orders(4);
  const Match lost(server);
  EXPECT_THAT(try_command(data, {"restore", backup}), FailsSaying("Another Sandtable server"));
  EXPECT_THAT(restore(backup), HasSubstr("1 game goes on with new dice"));
  EXPECT_THAT(column_of(data, {"games"}, "id"), ElementsAre(match.game));
  EXPECT_NE(ask_database(database, "SELECT hex(seed) FROM seeds ORDER BY from_entry DESC"), old_seed);

  return_to(match);
  EXPECT_EQ(match.ann.update().number(), backed_up_at + 1);
  EXPECT_EQ(last_event(match.ann).text(), "The game is restored from a backup");

  // A client keeps every hash that it is shown, so a second restore must not take one back.
  std::vector<std::string> hashes{match.ann.snapshot().later_seed_hashes(0)};
  match.play_orders(2);
  restore(backup);
  return_to(match);
  ASSERT_EQ(match.ann.snapshot().later_seed_hashes_size(), 2);
  hashes.push_back(match.ann.snapshot().later_seed_hashes(1));

  match.play_to_the_end();
  const wire::Proof proof = match.ann.call(requests::read_proof()).proof();
  EXPECT_GT(check_dice(proof, match.ann.snapshot().seed_hash(), match.ann.events(), hashes).rolls, 0);

  const TempFolder elsewhere;
  run_command(data, {"export", match.game, shelf.path() / "game.json"});
  run_command(elsewhere.path(), {"import", shelf.path() / "game.json"});
}

TEST_F(BackingUp, ARestoreCanBeUndoneEvenAfterACrash) {
  run_command(data, {"backup", backup});
  const Match match(server);
  const std::string output = restore(backup);
  EXPECT_THAT(column_of(data, {"games"}, "id"), IsEmpty());

  const std::size_t start = output.find(data / "before-restore-");
  restore(output.substr(start, output.rfind('.') - start));
  EXPECT_THAT(column_of(data, {"games"}, "id"), ElementsAre(match.game));
}

TEST_F(BackingUp, ACampaignIsRestoredWithItsBattleWhoseResultStillCounts) {
  Front front(server, {{"Ann", 0}, {"Bob", 1}});
  front.march_to_battle();
  front.agree(1, "online");
  const std::string battle = front.game_of(1);
  run_command(data, {"backup", backup});

  EXPECT_THAT(restore(backup), HasSubstr("2 games go on"));
  front.reconnect();
  Client bob = front.visit("Bob", battle);
  concede_game(bob);
  front.wait_until_over(1);
}

TEST_F(BackingUp, NobodyIsLateForTheTimeSinceTheBackup) {
  ClubNight night(server, {{"Ann", 0}, {"Bob", 1}});
  night.call("Bob", request_from("set_pace { pace { correspondence: true days: 1 } }"));
  const std::uint32_t due_at = night["Ann"].company().deadlines(0).due_at();
  run_command(data, {"backup", backup});

  wait_until("a second has passed", [then = std::time(nullptr)] { return std::time(nullptr) > then + 1; });
  restore(backup);
  night["Ann"].reconnect();
  EXPECT_GT(night["Ann"].company().deadlines(0).due_at(), due_at);
}

TEST_F(BackingUp, LinksThatWereReplacedSinceStayDead) {
  const Match match(server);
  run_command(data, {"backup", backup});
  const std::string personal = secret_in(run_command(data, {"admin", "replace-link", "Bob"}));
  const std::string club = secret_in(run_command(data, {"admin", "rotate-club-link"}));

  restore(backup);
  EXPECT_EQ(server.club_secret(), club);
  EXPECT_THROW(Client(server, match.bob.member_secret()), std::runtime_error);
  Client(server, personal).watch(match.game);
}

TEST_F(BackingUp, ANewMachineGetsTheClubLinkAndThePictures) {
  const Match match(server);
  server.kill();
  change_database(database,
                  "INSERT INTO pictures VALUES ('map', 'image/png', 300000, TRUE, unixepoch());"
                  "INSERT INTO picture_parts VALUES ('map', 0, randomblob(300000))");
  run_command(data, {"backup", backup});

  ServerProcess fresh;
  fresh.kill();
  run_command(fresh.data().path(), {"restore", backup});
  fresh.start();

  EXPECT_EQ(fresh.club_secret(), server.club_secret());
  Client(fresh, match.ann.member_secret()).watch(match.game);
  const std::string picture = "SELECT bytes FROM picture_parts";
  EXPECT_TRUE(ask_database(store::database_file(fresh.data().path()), picture) == ask_database(database, picture));
}

TEST_F(BackingUp, ARestoreSaysWhenItMakesTheFolder) {
  run_command(data, {"backup", backup});

  const fs::path mistyped = backup.parent_path() / "dtaa";
  EXPECT_THAT(run_command(mistyped, {"restore", backup}), HasSubstr("That folder is new"));
  EXPECT_THAT(restore(backup), ::testing::Not(HasSubstr("That folder is new")));
}

// By what the refusal must say.
std::map<std::string, fs::path> spoilt_copies_of(const fs::path& backup) {
  const std::string bytes = read_file(backup);
  const auto copy = [&](const std::string& name, const std::string& contents) {
    write_file(backup.parent_path() / name, contents);
    return backup.parent_path() / name;
  };

  const fs::path newer = copy("newer.db", bytes);
  change_database(newer, "PRAGMA user_version = 999");
  const fs::path foreign = copy("foreign.db", "");
  change_database(foreign, "CREATE TABLE recipes (name TEXT)");
  return {{"newer Sandtable", newer},
          {"not one of Sandtable's", foreign},
          {"malformed", copy("short.db", bytes.substr(0, bytes.size() / 2))}};
}

TEST_F(BackingUp, ABadFileIsNotRestoredAndChangesNothing) {
  const Match match(server);
  run_command(data, {"backup", backup});
  ASSERT_EQ(server.process().stop(SIGTERM), 0);
  const std::string before = read_file(database);

  std::map<std::string, fs::path> bad = spoilt_copies_of(backup);
  const std::string root = ask_database(backup, "SELECT rootpage FROM sqlite_schema WHERE name = 'entries'");
  write_file(backup, read_file(backup).replace((std::stoul(root) - 1) * 4096, 64, 64, 'x'));
  write_file(shelf.path() / "empty", "");
  bad.insert({{"cannot be restored", backup},
              {"not a Sandtable backup", shelf.path() / "empty"},
              {"is a folder", shelf.path()},
              {"No such file", shelf.path() / "missing"}});

  for (const auto& [words, file] : bad) {
    EXPECT_THAT(try_command(data, {"restore", file}), FailsSaying(words));
    EXPECT_TRUE(read_file(database) == before) << file;
    EXPECT_THAT(names_in(data), ::testing::Not(Contains(HasSubstr("restor"))));
  }
}

TEST_F(BackingUp, ABadDatabaseIsRefusedUntouchedAndCanBeRestoredOver) {
  const Match match(server);
  run_command(data, {"backup", backup});

  for (const auto& [words, file] : spoilt_copies_of(backup)) {
    const TempFolder folder;
    fs::copy_file(file, store::database_file(folder.path()));
    for (const Words& command : std::vector<Words>{
             {"serve", "--listen=127.0.0.1:0"}, {"admin", "rotate-club-link"}, {"backup", shelf.path() / "no.db"}}) {
      EXPECT_THAT(try_command(folder.path(), command), FailsSaying(words));
    }
    EXPECT_TRUE(read_file(store::database_file(folder.path())) == read_file(file)) << file;

    run_command(folder.path(), {"restore", backup});
    EXPECT_THAT(column_of(folder.path(), {"games"}, "id"), ElementsAre(match.game));
  }
}

TEST_F(BackingUp, AnUpgradeTakesABackupFirstOrDoesNotHappen) {
  server.kill();
  for (const char* ending : {"", "-wal", "-shm"}) {
    fs::remove(fs::path(database).concat(ending));
  }
  change_database(database, read_file(SANDTABLE_TESTS_DIR "/../migrations/001_games.sql") +
                                "INSERT INTO members VALUES ('ann', 'Ann', 0); PRAGMA user_version = 1");

  const fs::path kept = data / "before-upgrade-1.db";
  fs::create_directory(kept);
  EXPECT_THAT(try_command(data, {"serve", "--listen=127.0.0.1:0"}), FailsSaying("must be backed up"));
  EXPECT_EQ(ask_database(database, "PRAGMA user_version"), "1");

  fs::remove(kept);
  server.start();
  EXPECT_EQ(ask_database(database, "PRAGMA user_version"), std::to_string(store::latest_schema_version()));
  EXPECT_EQ(ask_database(kept, "PRAGMA user_version"), "1");

  Client(server).enrol("Bob", server.club_secret());
  restore(kept);
  EXPECT_THAT(column_of(data, {"admin", "members"}, "name"), ElementsAre("Ann"));
}

}  // namespace
}  // namespace sandtable::testing

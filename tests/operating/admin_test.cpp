#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <future>

#include "operating/commands.hpp"
#include "store/store.hpp"
#include "support/front.hpp"
#include "support/match.hpp"
#include "support/patience.hpp"

namespace sandtable::testing {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::ThrowsMessage;

// Each test is run with the server running, and with it stopped for the command.
class Administering : public ::testing::TestWithParam<bool> {
 protected:
  std::string admin(Words words) {
    words.insert(words.begin(), "admin");
    if (GetParam()) {
      return run_command(data, words);
    }

    server.kill();
    std::string output = run_command(data, words);
    server.start();
    return output;
  }

  void expect_cut_off(Client& client) {
    if (GetParam()) {
      wait_until_cut_off(client);
    }
  }

  std::string ask(const std::string& sql) const { return ask_database(store::database_file(data), sql); }

  ServerProcess server;
  std::filesystem::path data = server.data().path();
};

INSTANTIATE_TEST_SUITE_P(Server, Administering, ::testing::Bool(),
                         [](const auto& given) { return given.param ? "Running" : "Stopped"; });

TEST_P(Administering, ADeletedGameLeavesNothingBehindAndItsWatchersAreTold) {
  Match other(server);
  Match match(server);
  Client onlooker = match.onlooker();
  match.play_orders(2);
  match.ann.call(requests::say("Good luck"));
  Client at_home(server, match.ann.member_secret());
  at_home.call(requests::list_games());
  const std::string key = ask("SELECT max(key) FROM games");

  EXPECT_THAT(try_command(data, {"admin", "delete-game", match.game}),
              AllOf(FailsSaying("The Battle of Khril"), FailsSaying("--yes")));
  EXPECT_THAT(try_command(data, {"admin", "delete-game", "nonesuch", "--yes"}), FailsSaying("There is no game"));
  match.play_orders(1);

  admin({"delete-game", match.game, "--yes"});
  for (Client* watcher : {&match.ann, &onlooker}) {
    expect_cut_off(*watcher);
    EXPECT_THAT([&] { watcher->reconnect(); }, ThrowsMessage<std::runtime_error>(HasSubstr("has been deleted")));
  }
  if (GetParam()) {
    at_home.catch_up();
    EXPECT_THAT(at_home.lobby().games(), IsEmpty());
  }

  EXPECT_THAT(column_of(data, {"admin", "games"}, "id"), ElementsAre(other.game));
  EXPECT_EQ(ask("SELECT count(*) FROM pragma_foreign_key_check"), "0");
  other.ann.reconnect();
  other.bob.reconnect();
  other.play_orders(2);

  const Match next(server);
  EXPECT_GT(std::stoi(ask("SELECT max(key) FROM games")), std::stoi(key));
}

TEST_P(Administering, ACampaignGoesWithItsBattlesEvenWhileBotsFightOne) {
  Front front(server, {{"Ann", 0}, {"Bob", 1}});
  front.march_to_battle();
  front.agree(1, "online");
  const std::string battle = front.game_of(1);
  front.agree(2, "bots");
  front.game_of(2);

  EXPECT_THAT(try_command(data, {"admin", "delete-game", battle, "--yes"}), FailsSaying("battle of the campaign"));
  EXPECT_THAT(try_command(data, {"admin", "delete-game", front.game}), FailsSaying("its 2 battles"));
  admin({"delete-game", front.game, "--yes"});

  EXPECT_EQ(ask("SELECT count(*) FROM games"), "0");
  wait_until("no game is in memory", [&] {
    return run_command(data, {"admin", "metrics"}).find("\nsandtable_games_in_memory 0\n") != std::string::npos;
  });
  EXPECT_EQ(ask("SELECT count(*) FROM games"), "0");
}

TEST_P(Administering, AGameThatCannotBeReadCanStillBeDeletedAndSoCanItsPlayer) {
  const Match match(server);
  server.kill();
  change_database(store::database_file(data), "UPDATE games SET info = x'ff'; UPDATE entries SET body = x'ff'");
  server.start();

  EXPECT_THAT(try_command(data, {"admin", "delete-game", match.game}), FailsSaying("cannot be read"));
  admin({"delete-member", "Bob", "--yes"});
  admin({"delete-game", match.game, "--yes"});
  EXPECT_EQ(ask("SELECT count(*) FROM games"), "0");
  EXPECT_THAT(column_of(data, {"admin", "members"}, "name"), ElementsAre("Ann"));
}

TEST_P(Administering, ADeletedMembersSeatIsOpenAndHisGameGoesOn) {
  Match match(server);
  match.play_orders(3);
  match.ann.call(request_from("set_holiday { until: " + std::to_string(std::time(nullptr) + 86400) + " }"));
  EXPECT_THAT(try_command(data, {"admin", "delete-member", "Anne", "--yes"}), FailsSaying("Did you mean"));
  match.bob.call(requests::rename("Bob van der Meulen"));
  EXPECT_THAT(try_command(data, {"admin", "delete-member", "bob", "--yes"}), FailsSaying("Bob van der Meulen"));
  match.bob.call(requests::rename("Bob"));
  EXPECT_THAT(try_command(data, {"admin", "delete-member", "ann"}), FailsSaying("--yes"));

  const std::string printed = admin({"delete-member", "ann", "--yes"});
  EXPECT_THAT(printed, HasSubstr("Blue's seat in The Battle of Khril"));
  EXPECT_THAT(column_of(data, {"admin", "members"}, "name"), ElementsAre("Bob"));
  expect_cut_off(match.ann);
  EXPECT_THAT([&] { match.ann.reconnect(); }, ThrowsMessage<std::runtime_error>(HasSubstr("not one that the club")));

  GetParam() ? match.bob.catch_up() : match.bob.reconnect();
  EXPECT_EQ(times_told(match.bob, "Ann has left the club"), 1);
  EXPECT_FALSE(match.bob.company().seats(0).has_holder());

  match.ann = Client(server);
  match.ann.enrol("Cleo", secret_in(printed));
  match.ann.call(requests::accept(secret_in(printed)));
  match.ann.watch(match.game);
  match.bob.catch_up();
  match.play_orders(4);
  EXPECT_EQ(ask("SELECT count(*) FROM pragma_foreign_key_check"), "0");
}

TEST_P(Administering, AnOpponentWhoIsLeftAloneMayFillTheSeatAndTheOldInvitationMayNot) {
  Match match(server);
  admin({"delete-member", "Bob", "--yes"});

  match.ann.reconnect();
  EXPECT_THAT(Client(server).attempt(requests::open_link(match.invitation)),
              IsRefused(wire::REFUSAL_CODE_BAD_LINK, "replaced"));
  match.ann.call(request_from("pass_seat { seat: 1 bot: 'random' }"));
  EXPECT_EQ(match.ann.company().seats(1).bot(), "random");
}

TEST_P(Administering, DeletingAMemberOpensHisSeatsInACampaignsBattlesToo) {
  Front front(server, {{"Ann", 0}, {"Bob", 1}});
  front.march_to_battle();
  front.agree(1, "online");
  const std::string battle = front.game_of(1);

  const std::string printed = admin({"delete-member", "Bob", "--yes"});
  EXPECT_EQ(std::ranges::count(printed, '\n'), 1) << printed;

  Client cleo(server);
  cleo.enrol("Cleo", secret_in(printed));
  cleo.call(requests::accept(secret_in(printed)));
  cleo.watch(battle);
  watch_until(cleo, [&] { return !cleo.snapshot().own_seats().empty(); });
}

TEST_P(Administering, AReplacedLinkStopsAndTheTableIsTold) {
  Match match(server);
  const std::string printed = admin({"replace-link", "Bob"});
  EXPECT_THAT(printed, ::testing::MatchesRegex("http://127.0.0.1:[0-9]+/#me=[A-Za-z0-9_-]{22}\n"));

  expect_cut_off(match.bob);
  EXPECT_THAT([&] { match.bob.reconnect(); }, ThrowsMessage<std::runtime_error>(HasSubstr("not one that the club")));
  GetParam() ? match.ann.catch_up() : match.ann.reconnect();
  EXPECT_EQ(times_told(match.ann, "Bob is given a new personal link"), 1);

  match.bob = Client(server, secret_in(printed));
  match.bob.watch(match.game);
  match.play_orders(4);
  EXPECT_THAT(server.log(), ::testing::Not(HasSubstr(secret_in(printed))));
}

TEST_P(Administering, TheClubLinkIsShownAndRotated) {
  const std::string old_secret = server.club_secret();
  EXPECT_EQ(secret_in(admin({"club-link"})), old_secret);

  const std::string secret = secret_in(admin({"rotate-club-link"}));
  EXPECT_EQ(secret_in(admin({"club-link"})), secret);
  Client visitor(server);
  EXPECT_THAT(visitor.attempt(requests::create_game(old_secret)), IsRefused(wire::REFUSAL_CODE_BAD_LINK, ""));
  EXPECT_TRUE(visitor.attempt(requests::create_game(secret)).has_invitations());
}

void shelve_scenario(const std::filesystem::path& data, const std::string& owner) {
  store::ScenarioSaving saving{.owner = owner};
  saving.scenario.set_name("0123456789abcdef");
  saving.info.set_name("0123456789abcdef");
  saving.info.set_title("The Mill");

  std::promise<void> stored;
  store::Store store(data, [](const std::function<void()>& work) { work(); });
  store.write([&](store::Transaction& transaction) { transaction.save_scenario(saving); },
              [&](store::Outcome /*outcome*/) { stored.set_value(); });
  stored.get_future().get();
}

TEST_P(Administering, AScenarioIsListedAndDeletedWhoeverOwnsIt) {
  Client(server).enrol("Ann", server.club_secret());
  server.kill();
  shelve_scenario(data, column_of(data, {"admin", "members"}, "id").at(0));
  server.start();

  EXPECT_THAT(admin({"scenarios"}), AllOf(HasSubstr("The Mill"), HasSubstr("Ann")));
  EXPECT_THAT(try_command(data, {"admin", "delete-scenario", "khril", "--yes"}), FailsSaying("has no scenario"));
  admin({"delete-scenario", column_of(data, {"admin", "scenarios"}, "id").at(0), "--yes"});
  EXPECT_THAT(column_of(data, {"admin", "scenarios"}, "id"), IsEmpty());
}

TEST(TheOperator, MustTellNamesakesApartByTheirIds) {
  ServerProcess server;
  const std::filesystem::path& data = server.data().path();
  Client(server).enrol("Ann", server.club_secret());
  Client(server).enrol("ANN", server.club_secret());

  EXPECT_THAT(try_command(data, {"admin", "replace-link", "Ann"}), FailsSaying("2 members are called"));
  const Words ids = column_of(data, {"admin", "members"}, "id");
  run_command(data, {"admin", "delete-member", ids.at(0), "--yes"});
  EXPECT_THAT(column_of(data, {"admin", "members"}, "id"), ElementsAre(ids.at(1)));
}

TEST(TheOperator, MakesNoClubByNamingTheWrongFolder) {
  const TempFolder empty;
  for (const char* command : {"members", "club-link", "rotate-club-link"}) {
    EXPECT_THAT(try_command(empty.path(), {"admin", command}), FailsSaying("no Sandtable database"));
  }
  EXPECT_THAT(try_command(empty.path(), {"admin", "metrics"}), FailsSaying("No server is running"));
  EXPECT_THAT(names_in(empty.path()), IsEmpty());
}

TEST(TheOperator, AsRootLeavesOnlyTheServicesFilesInItsFolder) {
  if (::geteuid() != 0) {
    GTEST_SKIP() << "It needs root.";
  }

  constexpr uid_t nobody = 65534;
  const TempFolder roots_own;
  const std::string backup = roots_own.path() / "backup.db";
  const std::string exported = roots_own.path() / "game.json";
  ServerProcess server;
  const std::filesystem::path& data = server.data().path();
  const std::string game = Match(server).game;
  run_command(data, {"export", game, exported});

  server.kill();
  ASSERT_EQ(run_to_end({"/bin/chown", "-R", fmt::format("{0}:{0}", nobody), data}).status, 0);
  const auto expect_all_the_services = [&](const std::string& after) {
    for (const std::string& name : names_in(data)) {
      struct stat status {};
      EXPECT_TRUE(::stat((data / name).c_str(), &status) == 0 && status.st_uid == nobody) << name << " after " << after;
    }
  };

  for (const Words& command : std::vector<Words>{{"admin", "rotate-club-link"},
                                                 {"games"},
                                                 {"admin", "replace-link", "Ann"},
                                                 {"backup", backup},
                                                 {"restore", backup},
                                                 {"admin", "delete-game", game, "--yes"},
                                                 {"import", exported}}) {
    run_command(data, command);
    expect_all_the_services(command.back());
  }

  server.start();
  run_command(data, {"admin", "rotate-club-link"});
  expect_all_the_services("serve");
}

}  // namespace
}  // namespace sandtable::testing

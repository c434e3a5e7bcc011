#include <sys/resource.h>

#include <csignal>
#include <regex>
#include <sstream>

#include "common/limits.hpp"
#include "operating/commands.hpp"
#include "store/data_folder.hpp"
#include "support/club_night.hpp"
#include "support/match.hpp"
#include "support/patience.hpp"
#include "support/sockets.hpp"

namespace sandtable::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::MatchesRegex;
using ::testing::Not;
using ::testing::StartsWith;

void limit_files_of(ServerProcess& server, rlim_t bytes) {
  const rlimit limit{bytes, RLIM_INFINITY};
  ASSERT_EQ(::prlimit(server.process().id(), RLIMIT_FSIZE, &limit, nullptr), 0);
}

bool is_healthy(const ServerProcess& server) {
  return http_get(server.port(), "/healthz").starts_with("HTTP/1.1 200");
}

TEST(TheHealthCheck, FindsAFailingDiskWhileNobodyPlays) {
  ServerProcess server;
  limit_files_of(server, 0);
  wait_until("it knows", [&] { return !is_healthy(server); });
  EXPECT_THAT(http_get(server.port(), "/healthz"), AllOf(StartsWith("HTTP/1.1 503"), HasSubstr("cannot save")));

  limit_files_of(server, RLIM_INFINITY);
  Client(server).enrol("Ann", server.club_secret());
  EXPECT_TRUE(is_healthy(server));
}

TEST(TheHealthCheck, RecoversWhileNobodyPlays) {
  ServerProcess server;
  limit_files_of(server, 0);
  EXPECT_THROW(Client(server).enrol("Ann", server.club_secret()), std::runtime_error);
  limit_files_of(server, RLIM_INFINITY);

  EXPECT_FALSE(is_healthy(server));
  wait_until("it knows", [&] { return is_healthy(server); });

  std::filesystem::remove(store::database_file(server.data().path()));
  EXPECT_THAT(http_get(server.port(), "/healthz"), HasSubstr("no longer in its folder"));
}

// Fails the test for a line that Prometheus would not take.
std::map<std::string, double> samples_in(const std::string& text) {
  const std::regex sample(R"re(([a-z_]+(\{[a-z]+="[^"]*"\})?) ([-+.e0-9]+))re");
  std::map<std::string, double> samples;
  std::istringstream lines(text);

  for (std::string line; std::getline(lines, line);) {
    if (std::smatch parts; std::regex_match(line, parts, sample)) {
      EXPECT_TRUE(samples.emplace(parts[1], std::stod(parts[3])).second) << line;
    } else {
      EXPECT_THAT(line, MatchesRegex("# (HELP [a-z_]+ .+|TYPE [a-z_]+ (counter|gauge|histogram))"));
    }
  }
  return samples;
}

TEST(TheMetrics, CountWhatHappenedAndAreNotOnThePublicPort) {
  ServerProcess server({"--metrics=127.0.0.1:0"});
  const std::filesystem::path& data = server.data().path();
  Match match(server);
  match.play_orders(3);
  match.bob.attempt(requests::watch("nonesuch"));

  const std::string log = server.log();
  constexpr std::string_view before_port = "Metrics are at http://127.0.0.1:";
  const std::string response = http_get(std::stoi(log.substr(log.find(before_port) + before_port.size())), "/metrics");
  const auto samples = samples_in(response.substr(response.find("\r\n\r\n") + 4));

  for (const auto& [name, value] : std::map<std::string, double>{{"sandtable_orders_total", 3},
                                                                 {R"(sandtable_refusals_total{code="not_allowed"})", 1},
                                                                 {"sandtable_sockets", 2},
                                                                 {"sandtable_games_in_memory", 1},
                                                                 {"sandtable_members", 2},
                                                                 {"sandtable_outbox_notices", 0},
                                                                 {"sandtable_commit_failures_total", 0},
                                                                 {"sandtable_last_backup_timestamp_seconds", 0}}) {
    EXPECT_EQ(samples.at(name), value) << name;
  }
  for (const char* name : {"sandtable_commit_seconds_sum", "sandtable_database_bytes", "process_cpu_seconds_total",
                           "process_resident_memory_bytes"}) {
    EXPECT_GT(samples.at(name), 0) << name;
  }
  EXPECT_GT(samples.at("sandtable_commit_seconds_count"), 3);
  EXPECT_THAT(http_get(server.port(), "/metrics"), StartsWith("HTTP/1.1 404"));

  const TempFolder shelf;
  const auto began = static_cast<double>(std::time(nullptr));
  run_command(data, {"backup", shelf.path() / "backup.db"});
  EXPECT_GE(samples_in(run_command(data, {"admin", "metrics"})).at("sandtable_last_backup_timestamp_seconds"), began);
}

TEST(TheLog, AtItsFullestHoldsNoSecretAndNothingThatWasTyped) {
  ServerProcess server({"--log-level=debug"});
  const std::filesystem::path& data = server.data().path();
  Match match(server);
  match.play_orders(3);

  match.ann.call(requests::rename("Typed Name"));
  match.ann.call(requests::say("Typed chat"));
  match.ann.attempt(requests::rename("Typed\nerror forged"));
  match.ann.attempt(requests::glance_at_scenario("Typed scenario"));
  match.ann.attempt(requests::open_link("Typed-link-that-is-nearly-right"));
  http_get(server.port(), "/Typed-path?Typed=query", "User-Agent: Typed\r\n");

  const Words secrets{server.club_secret(),
                      match.invitation,
                      match.ann.member_secret(),
                      match.bob.member_secret(),
                      secret_in(run_command(data, {"admin", "replace-link", "Bob"})),
                      secret_in(run_command(data, {"admin", "delete-member", "Typed Name", "--yes"})),
                      secret_in(run_command(data, {"admin", "rotate-club-link"}))};
  ASSERT_EQ(server.process().stop(SIGTERM), 0);

  EXPECT_THAT(server.log(), AllOf(HasSubstr("Game " + match.game + " was created"), HasSubstr("BAD_LINK"),
                                  HasSubstr("was deleted by the operator"), Not(HasSubstr("Typed"))));
  EXPECT_THAT(server.log(), ::testing::ContainsRegex("Member [^ ]+ joined"));
  for (const std::string& secret : secrets) {
    EXPECT_THAT(server.log(), Not(HasSubstr(secret)));
  }
}

TEST(TheLog, KeepsEachMessageToOneLineAndLeavesOutWhatIsBelowItsLevel) {
  const TempFolder folder;
  const std::string data = folder.path() / "one\ntwo\x1B[2J";

  for (const std::string level : {"info", "error"}) {
    Process server({program("sandtable"), "serve", "--listen=127.0.0.1:0", "--data", data, "--log-level", level});
    server.wait_for_output("#club=");
    EXPECT_EQ(server.errors().find("one?two?[2J") != std::string::npos, level == "info") << server.errors();
  }
}

TEST(TheWelcome, NamesThePageInTheSameWayAfterARestart) {
  ServerProcess server;
  const auto version = [&] { return Client(server).received().at(0).welcome().page_version(); };
  const std::string first = version();
  EXPECT_THAT(first, MatchesRegex("[0-9a-f]{16}"));

  server.kill();
  server.start();
  EXPECT_EQ(version(), first);
}

TEST(Stopping, IsCleanWithPlayersBotsAndTheLabAllBusy) {
  ServerProcess server;
  Match match(server);
  Client scientist(server);
  scientist.call(request_from("run_lab { scenario: 'khril' games: " + std::to_string(limits::hosted_lab_games) +
                              " club_secret: '" + server.club_secret() + "' }"));
  const ClubNight scripted(server, {{"scripted", 0, true}, {"random", 1, true}});
  const ClubNight searching(server, {{"search", 0, true}, {"search", 1, true}}, "invasion");

  match.play_orders(4);
  const std::uint32_t seen = match.ann.update().number();
  const Match::Move move = match.pick_move();
  move.player->send(requests::give(move.order));

  ASSERT_EQ(server.process().stop(SIGTERM), 0) << server.log();
  EXPECT_THAT(server.log(), AllOf(HasSubstr("info Stopped"), Not(HasSubstr(" error "))));
  EXPECT_THAT(names_in(server.data().path()), ::testing::ElementsAre("club-secret", "lock", "sandtable.db"));

  server.start();
  match.ann.reconnect();
  EXPECT_GE(match.ann.update().number(), seen);
}

}  // namespace
}  // namespace sandtable::testing

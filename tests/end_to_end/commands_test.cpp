#include <fmt/format.h>
#include <gmock/gmock.h>
#include <google/protobuf/struct.pb.h>
#include <google/protobuf/util/json_util.h>

#include <csignal>

#include "support/match.hpp"
#include "support/server_process.hpp"
#include "support/sockets.hpp"

namespace sandtable::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::MatchesRegex;
using ::testing::StartsWith;

Finished run_sandtable(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), program("sandtable"));
  return run_to_end(std::move(arguments));
}

void expect_complaint(std::vector<std::string> arguments, const std::string& words) {
  const Finished finished = run_sandtable(std::move(arguments));
  EXPECT_NE(finished.status, 0);
  EXPECT_EQ(finished.output, "");
  EXPECT_THAT(finished.errors, HasSubstr(words));
}

TEST(TheProgram, GivesItsVersionAndItsCommands) {
  EXPECT_THAT(run_sandtable({"--version"}).output, MatchesRegex("sandtable [0-9]+\\.[0-9]+\\.[0-9]+\n"));
  expect_complaint({}, "serve");
  expect_complaint({"serv"}, "serv");
}

TEST(Serving, PrintsTheClubLinkAloneAndServesThePage) {
  ServerProcess server;
  EXPECT_THAT(server.process().output(),
              MatchesRegex(fmt::format("http://127\\.0\\.0\\.1:{}/#club=[A-Za-z0-9_-]{{22}}\n", server.port())));
  EXPECT_THAT(http_get(server.port(), "/"), HasSubstr("app.js"));
  EXPECT_THAT(http_get(server.port(), "/app.js", "Accept-Encoding: gzip\r\n"), HasSubstr("\r\n\r\n\x1F\x8B"));
  EXPECT_THAT(server.log(), HasSubstr("--listen 0.0.0.0:"));
}

TEST(Serving, BehindAProxyUsesThePublicAddress) {
  const ServerProcess server({"--url", "https://club.example/table"});
  EXPECT_THAT(server.club_link(), StartsWith("https://club.example/table/#club="));
  EXPECT_NO_THROW(WebSocket(server.port(), {.origin = "https://club.example"}));
}

TEST(Serving, SaysPlainlyWhyItCannotStart) {
  const ServerProcess running;
  const TempFolder spare;
  const std::string data = spare.path().string();

  expect_complaint({"serve", "--data", data, "--listen", fmt::format("127.0.0.1:{}", running.port())}, "is in use");
  expect_complaint({"serve", "--data", running.data().path().string(), "--listen", "127.0.0.1:0"}, "Another Sandtable");
  expect_complaint({"serve", "--data", (running.data().path() / "lock").string()}, "is a file");
  expect_complaint({"serve", "--data", data, "--listen", "8080"}, "HOST:PORT");
  expect_complaint({"serve", "--data", data, "--url", "club.example"}, "public address");
  expect_complaint({"serve", "--data", (running.data().path() / "lock" / "inside").string(), "--listen", "127.0.0.1:0"},
                   "cannot be made");
}

TEST(Serving, StopsCleanlyOnASignalWithOrdersUnderWay) {
  for (const int signal : {SIGINT, SIGTERM}) {
    ServerProcess server;
    Match match(server);
    const PlainSocket idle(server.port());
    match.ann.send(requests::say("Good night"));
    match.bob.send(requests::say("Good night"));

    EXPECT_EQ(server.process().stop(signal), 0) << server.log();
    EXPECT_FALSE(std::filesystem::exists(server.data().path() / "sandtable.db-wal"));
  }
}

TEST(ListingGames, WorksBesideARunningServer) {
  ServerProcess server;
  const std::string data = server.data().path().string();
  EXPECT_EQ(run_sandtable({"games", "--data", data, "--json"}).output, "[]\n");

  Match match(server);
  match.bob.call(requests::rename("Bob \"the\" \\ Bold"));
  match.play_orders(2);

  google::protobuf::ListValue games;
  ASSERT_TRUE(
      google::protobuf::util::JsonStringToMessage(run_sandtable({"games", "--data", data, "--json"}).output, &games)
          .ok());
  ASSERT_EQ(games.values_size(), 1);

  const auto& fields = games.values(0).struct_value().fields();
  EXPECT_EQ(fields.at("id").string_value(), match.game);
  EXPECT_EQ(fields.at("entries").number_value(), 3);
  EXPECT_TRUE(fields.at("finished").has_bool_value() && !fields.at("finished").bool_value());
  EXPECT_EQ(fields.at("players").list_value().values(1).string_value(), "Bob \"the\" \\ Bold");

  server.kill();
  EXPECT_THAT(run_sandtable({"games", "--data", data}).output, AllOf(HasSubstr(match.game), HasSubstr("Ann and Bob")));
}

TEST(ListingGames, ShowsAGameThatHasReachedItsResult) {
  ServerProcess server;
  Match(server, {setting("game.turns", "1")}).play_to_the_end();

  EXPECT_THAT(run_sandtable({"games", "--data", server.data().path().string(), "--json"}).output,
              HasSubstr(R"("finished":true)"));
}

TEST(ListingGames, NeedsADataFolderAndMakesNone) {
  const TempFolder empty;
  expect_complaint({"games", "--data", empty.path().string()}, "no Sandtable database");
  EXPECT_TRUE(std::filesystem::is_empty(empty.path()));
}

}  // namespace
}  // namespace sandtable::testing

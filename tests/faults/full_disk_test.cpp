#include <fmt/format.h>

#include <csignal>
#include <fstream>

#include "support/match.hpp"
#include "support/matchers.hpp"
#include "support/process.hpp"
#include "support/sockets.hpp"

namespace sandtable::testing {
namespace {

// The real server on a filesystem of 16 MB, which is mounted in a namespace of its own and needs no special rights.
class CrampedServer : public Venue {
 public:
  static bool is_possible() {
    const TempFolder folder;
    Process trial(mounting(folder));
    trial.end_input();
    return trial.wait() == 0;
  }

  CrampedServer() {
    keeper_.wait_for_output("mounted");
    start();
  }

  std::unique_ptr<Line> connect() override { return std::make_unique<WebSocket>(port_); }
  std::string club_secret() const override { return club_secret_; }
  std::string log() const { return server_->errors(); }

  void kill_and_start() {
    server_->stop(SIGKILL);
    start();
  }

  void fill_the_disk() const {
    std::ofstream file(ballast(), std::ios::app);
    while (file << std::string(4096, 'x') << std::flush) {
    }
  }

  void make_room() const { std::filesystem::remove(ballast()); }

 private:
  // The filesystem lasts until this command's input ends.
  static std::vector<std::string> mounting(const TempFolder& folder) {
    const std::string script = R"(mount -t tmpfs -o size=16m disk "$0" && echo mounted && cat)";
    return {"unshare", "--map-root-user", "--mount", "sh", "-c", script, folder.path().string()};
  }

  std::string ballast() const { return fmt::format("/proc/{}/root{}/ballast", keeper_.id(), folder_.path().string()); }

  void start() {
    server_.emplace(std::vector<std::string>{"nsenter", fmt::format("--target={}", keeper_.id()), "--user", "--mount",
                                             "--preserve-credentials", program("sandtable"), "serve", "--data",
                                             (folder_.path() / "data").string(), "--listen=127.0.0.1:0"});

    const std::string link = server_->wait_for_output("\n");
    port_ = static_cast<std::uint16_t>(std::stoi(link.substr(link.rfind(':') + 1)));
    club_secret_ = link.substr(link.find('=') + 1, link.find('\n') - link.find('=') - 1);
  }

  TempFolder folder_;
  Process keeper_{mounting(folder_)};
  std::optional<Process> server_;
  std::uint16_t port_ = 0;
  std::string club_secret_;
};

// The database may have a little room left in its own files.
Match::Move play_until_refused(Match& match) {
  for (int order = 0; order < 1'000; ++order) {
    Match::Move move = match.pick_move();
    const wire::Reply reply = move.player->attempt(requests::give(move.order));
    match.other(*move.player).catch_up();
    if (reply.has_refusal()) {
      EXPECT_THAT(reply, IsRefused(wire::REFUSAL_CODE_TRY_LATER, "could not save"));
      return move;
    }
  }
  throw std::runtime_error("the disk never filled");
}

// Where there can be no such filesystem, Durability.AFailingCommitSendsNothingAndPlayResumes stands in.
TEST(AFullDisk, RefusesChangesLetsReadingGoOnAndIsOutlived) {
  if (!CrampedServer::is_possible()) {
    GTEST_SKIP() << "This system does not let a user mount a filesystem of his own.";
  }

  CrampedServer server;
  Match match(server, {setting("game.turns", "50")});
  match.play_orders(3);

  server.fill_the_disk();
  const Match::Move refused = play_until_refused(match);
  const std::uint32_t update = match.ann.update().number();
  EXPECT_THAT(server.log(), ::testing::HasSubstr("disk is full"));

  const auto expect_reading_goes_on = [&] {
    Client tablet(server, match.ann.member_secret());
    EXPECT_EQ(tablet.call(requests::list_games()).lobby().games_size(), 1);
    tablet.watch(match.game);
    EXPECT_EQ(tablet.update().number(), update);
    EXPECT_EQ(text_of(tablet.events()), text_of(match.ann.events()));
    EXPECT_TRUE(refused.player->call(requests::ask(refused.order)).advice().has_preview());
  };
  expect_reading_goes_on();

  // The machine is restarted before anyone has made room.
  server.kill_and_start();
  match.ann.reconnect();
  match.bob.reconnect();
  expect_reading_goes_on();

  server.fill_the_disk();
  const Match::Move waiting = play_until_refused(match);
  server.make_room();
  match.play(waiting);
  match.play_orders(3);
}

}  // namespace
}  // namespace sandtable::testing

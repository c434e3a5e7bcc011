#include "net/server.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <thread>

#include "rules/systems.hpp"
#include "store/store.hpp"
#include "support/match.hpp"
#include "support/patience.hpp"
#include "support/sockets.hpp"
#include "support/temp_folder.hpp"

namespace sandtable::testing {
namespace {

using ::testing::AllOf;
using ::testing::EndsWith;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

constexpr EmbeddedFile small_page[] = {{"index.html", "<p>page"}, {"app.js", "plain"}, {"app.js.gz", "packed"}};

// A server on a thread of the test's own, so that its limits can be made small.
class ThreadServer : public Venue {
 public:
  explicit ThreadServer(net::ServerSettings settings = {})
      : server_(on_loopback(std::move(settings)), small_page),
        store_(folder_.path(), [this](std::function<void()> work) { server_.post(std::move(work)); }),
        host_(store_, "club", rules::find_system),
        port_(server_.address().port),
        thread_([this] { server_.run(host_); }) {}

  ~ThreadServer() override {
    server_.stop();
    thread_.join();
  }

  std::unique_ptr<Line> connect() override { return std::make_unique<WebSocket>(port_); }
  std::string club_secret() const override { return "club"; }
  std::uint16_t port() const { return port_; }

  std::string exchange(const std::string& bytes) const {
    PlainSocket socket(port_);
    socket.send(bytes);
    return socket.receive_all();
  }

 private:
  static net::ServerSettings on_loopback(net::ServerSettings settings) {
    settings.listen = {"127.0.0.1", 0};
    return settings;
  }

  TempFolder folder_;
  net::Server server_;
  store::Store store_;
  host::Host host_;
  std::uint16_t port_;
  std::thread thread_;
};

const char* const upgrade_request =
    "GET /ws HTTP/1.1\r\nHost: club\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n";

wire::Refusal next_refusal(Line& line) {
  wire::Reply reply;
  EXPECT_TRUE(reply.ParseFromString(line.receive().value()));
  EXPECT_EQ(reply.refusal().code(), wire::REFUSAL_CODE_MALFORMED);
  return reply.refusal();
}

TEST(ThePage, IsServedUnderAnyPathWithItsGuards) {
  const ThreadServer server;
  for (const char* target : {"/", "/index.html", "/club/table/", "/?from=mail/box"}) {
    EXPECT_THAT(http_get(server.port(), target),
                AllOf(StartsWith("HTTP/1.1 200"), HasSubstr("Content-Type: text/html"), EndsWith("<p>page"),
                      HasSubstr("Content-Security-Policy: default-src 'none'; script-src 'self'"),
                      HasSubstr("X-Content-Type-Options: nosniff"), HasSubstr("Referrer-Policy: no-referrer")));
  }
  EXPECT_THAT(http_get(server.port(), "/healthz"), AllOf(StartsWith("HTTP/1.1 200"), EndsWith("ok\n")));
  EXPECT_THAT(http_get(server.port(), "/../sandtable.db"), StartsWith("HTTP/1.1 404"));
}

TEST(ThePage, IsCompressedOnlyForThoseWhoAcceptIt) {
  const ThreadServer server;
  const auto script = [&](const std::string& accepted) {
    return http_get(server.port(), "/app.js", "Accept-Encoding: " + accepted + "\r\n");
  };

  EXPECT_THAT(script("br, gzip"),
              AllOf(HasSubstr("Content-Encoding: gzip"), HasSubstr("javascript"), EndsWith("packed")));
  EXPECT_THAT(script("gzip;q=0.5"), EndsWith("packed"));
  EXPECT_THAT(script("gzip; q=0.0, br"), EndsWith("plain"));
  EXPECT_THAT(script("identity"), AllOf(Not(HasSubstr("Content-Encoding")), EndsWith("plain")));
}

TEST(ThePage, IsNotSentAgainWhileUnchanged) {
  const ThreadServer server;
  const std::string first = http_get(server.port(), "/");
  const std::size_t start = first.find("ETag: ") + 6;
  const std::string header = "If-None-Match: " + first.substr(start, first.find('\r', start) - start) + "\r\n";

  EXPECT_THAT(http_get(server.port(), "/", header), AllOf(StartsWith("HTTP/1.1 304"), EndsWith("\r\n\r\n")));
  EXPECT_THAT(http_get(server.port(), "/app.js", header), StartsWith("HTTP/1.1 200"));
}

TEST(Http, OneConnectionServesSeveralRequests) {
  EXPECT_THAT(ThreadServer().exchange("HEAD / HTTP/1.1\r\n\r\nGET /app.js HTTP/1.1\r\nConnection: close\r\n\r\n"),
              AllOf(HasSubstr("Content-Length: 7"), Not(HasSubstr("<p>")), EndsWith("plain")));
}

TEST(Http, WhatIsNotServedIsToldWhy) {
  const ThreadServer server;
  EXPECT_THAT(server.exchange("DELETE / HTTP/1.1\r\nConnection: close\r\n\r\n"), StartsWith("HTTP/1.1 405"));
  EXPECT_THAT(server.exchange("POST / HTTP/1.1\r\nContent-Length: 4\r\n\r\nbody"), StartsWith("HTTP/1.1 400"));
  EXPECT_THAT(server.exchange("\x16\x03\x01 not http\r\n\r\n"), StartsWith("HTTP/1.1 400"));
  EXPECT_THAT(http_get(server.port(), "/", "Cookie: " + std::string(40'000, 'x') + "\r\n"), StartsWith("HTTP/1.1 431"));
  EXPECT_THAT(http_get(server.port(), "/ws"), AllOf(StartsWith("HTTP/1.1 426"), HasSubstr("proxy")));
}

TEST(Http, ARequestThatNeverEndsIsCutOff) {
  EXPECT_EQ(ThreadServer({.http_time = std::chrono::milliseconds(50)}).exchange("GET / HT"), "");
}

TEST(TheSocket, OpensOnlyToOurOwnPage) {
  const ThreadServer server({.page_url = "https://club.example/table/"});
  EXPECT_NO_THROW(WebSocket(server.port(), {.origin = "http://192.168.1.5:8080", .host = "192.168.1.5:8080"}));
  EXPECT_NO_THROW(WebSocket(server.port(), {.path = "/table/ws", .origin = "https://club.example"}));
  EXPECT_THROW(WebSocket(server.port(), {.origin = "https://other.example"}), std::runtime_error);
}

TEST(TheSocket, RefusesAMalformedFrameWithTheReasonAndGoesOn) {
  ThreadServer server;
  Client client(server);
  auto& socket = dynamic_cast<WebSocket&>(client.line());

  socket.send_text("hello");
  EXPECT_THAT(next_refusal(socket).reason(), HasSubstr("binary frame"));
  socket.send("\xFF\xFF\xFF");
  EXPECT_THAT(next_refusal(socket).reason(), HasSubstr("not a Request"));
  socket.send("");
  EXPECT_THAT(next_refusal(socket).reason(), HasSubstr("needs an id"));

  EXPECT_THAT(client.attempt(requests::say(std::string(limits::request_bytes, 'x'))).refusal().reason(),
              HasSubstr("bytes at most"));
  EXPECT_TRUE(client.call(requests::ping()).has_done());
}

TEST(TheSocket, ClosesOnAFrameFarPastTheLimit) {
  ThreadServer server;
  EXPECT_THROW(Client(server).call(requests::say(std::string(limits::frame_bytes, 'x'))), Disconnected);
  EXPECT_TRUE(Client(server).call(requests::ping()).has_done());
}

TEST(TheSocket, AnswersRequestsInOrderEvenWhenOneWaitsForTheDisk) {
  ThreadServer server;
  Client client(server);
  client.send(requests::enrol("Ann", requests::unique_text(), server.club_secret()));
  client.send(requests::create_game(server.club_secret(), {0}));
  const wire::Reply listed = client.call(requests::list_games());

  EXPECT_EQ(listed.lobby().games_size(), 1);
}

TEST(TheSocket, AFloodIsSlowedAndNotRefused) {
  ThreadServer server;
  Client client(server);
  for (int round = 0; round < 2 * limits::requests_in_burst / 100; ++round) {
    for (int request = 1; request < 100; ++request) {
      client.send(requests::ping());
    }
    client.catch_up();
  }

  EXPECT_EQ(std::ranges::count_if(client.received(), &wire::Reply::has_done), 2 * limits::requests_in_burst);
}

TEST(TheSocket, ASilentClientIsPingedAndThenDropped) {
  const std::string ping_frame("\x89\x00", 2);
  EXPECT_THAT(ThreadServer({.idle_time = std::chrono::milliseconds(100)}).exchange(upgrade_request),
              AllOf(StartsWith("HTTP/1.1 101"), HasSubstr(ping_frame)));
}

TEST(TheSocket, AClientThatStopsReadingHoldsNobodyUpAndIsDropped) {
  ThreadServer server({.idle_time = patience});
  Match match(server);
  Client stalled = match.onlooker();

  // More than the system's buffers will take, so that the server has to hold a reply for him.
  for (int request = 0; request < 1'000; ++request) {
    stalled.send(requests::read_rules());
  }

  match.play_orders(10);

  std::string long_line;
  while (long_line.size() < 4 * limits::chat_characters) {
    long_line += "\xF0\x9F\x8E\xB2";
  }
  match.bob.drop_line();
  for (int line = 0; line < 10'000 && match.ann.company().onlookers() > 0; ++line) {
    match.ann.call(requests::say(long_line));
  }
  EXPECT_EQ(match.ann.company().onlookers(), 0);
}

TEST(TheServer, WhenFullTurnsNewcomersAwayUntilSomeoneLeaves) {
  ThreadServer server({.connections = 2});
  const Client first(server);
  std::optional<Client> second(server);
  EXPECT_EQ(http_get(server.port(), "/healthz"), "");

  second.reset();
  wait_until("there was room", [&] { return http_get(server.port(), "/healthz").ends_with("ok\n"); });
}

}  // namespace
}  // namespace sandtable::testing

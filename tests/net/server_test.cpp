#include <gmock/gmock.h>

#include "support/client.hpp"
#include "support/patience.hpp"
#include "tests/net/thread_server.hpp"

namespace sandtable::testing {
namespace {

using ::testing::AllOf;
using ::testing::EndsWith;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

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

TEST(ThePage, MayLoadAndReachNothingButItsOwnServer) {
  EXPECT_THAT(http_get(ThreadServer().port(), "/"),
              HasSubstr("Content-Security-Policy: default-src 'none'; script-src 'self'; style-src 'self'; "
                        "connect-src 'self'; img-src 'self' data: blob:; base-uri 'none'; form-action 'none'; "
                        "frame-ancestors 'none'\r\n"));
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
  ThreadServer server({.page_url = "https://club.example/table/"});
  EXPECT_NO_THROW(WebSocket(server.port(), {.origin = "http://192.168.1.5:8080", .host = "192.168.1.5:8080"}));
  EXPECT_NO_THROW(WebSocket(server.port(), {.path = "/table/ws", .origin = "https://club.example"}));
  EXPECT_THROW(WebSocket(server.port(), {.origin = "https://other.example"}), std::runtime_error);
  EXPECT_EQ(server.counts().foreign_origins, 1);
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

TEST(TheSocket, ClosesOnFramesThatBreakItsProtocol) {
  using namespace std::string_literals;
  const std::string no_mask(4, '\0');
  const std::pair<std::string, std::string> frames_and_codes[] = {
      {"\x82\x01x"s, "\x03\xEA"},                                           // not masked
      {"\x83\x80"s + no_mask, "\x03\xEA"},                                  // an unknown kind
      {"\x80\x80"s + no_mask, "\x03\xEA"},                                  // the rest of nothing
      {"\xC2\x80"s + no_mask, "\x03\xEA"},                                  // compressed
      {"\x81\x81"s + no_mask + "\xFF", "\x03\xEF"},                         // text that is not UTF-8
      {"\x82\xFF\x7F\xFF\xFF\xFF\xFF\xFF\xFF\xFF"s + no_mask, "\x03\xF1"},  // eight exabytes
  };

  ThreadServer server;
  Client bystander(server);
  for (const auto& [frame, code] : frames_and_codes) {
    PlainSocket socket(server.port());
    socket.send(upgrade_request());
    socket.receive_until("\r\n\r\n");
    socket.send(frame);

    EXPECT_THAT(socket.receive_until(code), EndsWith("\x88\x02" + code));
    EXPECT_TRUE(bystander.call(requests::ping()).has_done());
  }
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
  EXPECT_THAT(ThreadServer({.idle_time = std::chrono::milliseconds(100)}).exchange(upgrade_request()),
              AllOf(StartsWith("HTTP/1.1 101"), HasSubstr(ping_frame)));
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

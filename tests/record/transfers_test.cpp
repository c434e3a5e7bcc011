#include <fmt/format.h>

#include "common/limits.hpp"
#include "files.hpp"
#include "host/tickets.hpp"
#include "support/matchers.hpp"
#include "support/patience.hpp"
#include "support/sockets.hpp"

namespace sandtable::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;

class Transfers : public ::testing::Test {
 protected:
  std::string ticket(wire::FileKind kind) {
    return match.ann.call(ticket_for(kind, server.club_secret())).ticket().secret();
  }

  std::string start_of_upload(std::size_t bytes) {
    return replaced(file_request("POST", ticket(wire::FILE_KIND_IMPORT)), "Length: 0",
                    fmt::format("Length: {}", bytes));
  }

  ServerProcess server;
  Match match{server};
};

TEST_F(Transfers, ATicketIsGoodOnceUnderAnyPathAndItsFileIsNeverCached) {
  const std::string secret = ticket(wire::FILE_KIND_REPORT);
  const HttpReply response = send_http(server, file_request("GET", secret, "", "/club/table/file"));

  EXPECT_THAT(response.headers,
              AllOf(HasSubstr(" 200 "), HasSubstr("no-store"), HasSubstr("attachment; filename=\"khril-")));
  EXPECT_THAT(response.body, HasSubstr("Battle report"));
  EXPECT_EQ(send_http(server, file_request("GET", secret)).status, 403);
  EXPECT_EQ(send_http(server, file_request("GET", "")).status, 403);
  EXPECT_EQ(server.log().find(secret), std::string::npos);
}

TEST_F(Transfers, ATicketIsOnlyForThoseWhoMayHaveIt) {
  Client stranger(server);
  EXPECT_THAT(stranger.attempt(ticket_for(wire::FILE_KIND_EXPORT)),
              IsRefused(wire::REFUSAL_CODE_NOT_ALLOWED, "Open a game"));
  EXPECT_THAT(match.bob.attempt(ticket_for(wire::FILE_KIND_IMPORT, match.invitation)),
              IsRefused(wire::REFUSAL_CODE_BAD_LINK, "club link"));
  EXPECT_THAT(match.bob.attempt(ticket_for(wire::FILE_KIND_UNSPECIFIED)),
              IsRefused(wire::REFUSAL_CODE_MALFORMED, "kind"));
  EXPECT_EQ(send_http(server, file_request("POST", ticket(wire::FILE_KIND_EXPORT), "{}")).status, 405);
}

TEST_F(Transfers, AnUploadThatIsTooLargeIsRefusedBeforeItIsSent) {
  const HttpReply response = send_http(server, start_of_upload(limits::export_bytes + 1));
  EXPECT_EQ(response.status, 413);
  EXPECT_THAT(response.reply(), IsRefused(wire::REFUSAL_CODE_MALFORMED, "112 MB"));
}

TEST_F(Transfers, OnlySoManyAreUnderWayAndOneThatIsDroppedMakesRoom) {
  std::vector<std::unique_ptr<PlainSocket>> stalled;
  while (stalled.size() < limits::transfers) {
    stalled.push_back(std::make_unique<PlainSocket>(server.port()));
    stalled.back()->send(start_of_upload(100));
    http_get(server.port(), "/");
  }

  const auto status = [&] { return send_http(server, file_request("GET", ticket(wire::FILE_KIND_EXPORT))).status; };
  EXPECT_EQ(status(), 503);
  stalled.pop_back();
  wait_until("room for a transfer", [&] { return status() == 200; });
}

TEST_F(Transfers, TheLargestShareOneBudgetOfMemory) {
  std::vector<std::unique_ptr<PlainSocket>> stalled;
  while (stalled.size() < 2) {
    stalled.push_back(std::make_unique<PlainSocket>(server.port()));
    stalled.back()->send(start_of_upload(limits::export_bytes));
    http_get(server.port(), "/");
  }

  EXPECT_EQ(send_http(server, start_of_upload(limits::export_bytes)).status, 503);
  EXPECT_EQ(send_http(server, file_request("GET", ticket(wire::FILE_KIND_EXPORT))).status, 200);

  stalled.pop_back();
  const std::string large(std::size_t{40} << 20, 'x');
  wait_until("room for a large upload",
             [&] { return send_http(server, file_request("POST", ticket(wire::FILE_KIND_MAP), large)).status != 503; });
}

TEST_F(Transfers, TicketsEndWithTheirConnection) {
  std::string secret;
  {
    Client passing(server, match.bob.member_secret());
    passing.watch(match.game);
    secret = passing.call(ticket_for(wire::FILE_KIND_EXPORT)).ticket().secret();
    match.bob.call(requests::list_games());
    match.ann.catch_up();
  }

  while (match.ann.company().seats(1).online()) {
    match.ann.await(0);
  }
  EXPECT_EQ(send_http(server, file_request("GET", secret)).status, 403);
}

TEST(Tickets, LapseAndAreFewToAConnection) {
  host::Tickets tickets;
  const auto now = host::Tickets::Clock::now();

  std::vector<std::string> secrets(limits::tickets_a_connection + 1);
  std::ranges::generate(secrets, [&] { return tickets.issue(nullptr, {}, now); });

  const auto lapse = now + std::chrono::seconds(limits::ticket_seconds);
  EXPECT_FALSE(tickets.redeem(secrets[0], now));
  EXPECT_TRUE(tickets.redeem(secrets[1], lapse - std::chrono::seconds(1)));
  EXPECT_FALSE(tickets.redeem(secrets[2], lapse));
}

}  // namespace
}  // namespace sandtable::testing

#include "tests/terminal/relay.hpp"

#include <fmt/format.h>

#include "common/answer_notation.hpp"
#include "support/match.hpp"
#include "tests/terminal/user.hpp"

namespace sandtable::testing {
namespace {

class BehindAProxy : public ::testing::Test {
 protected:
  std::string page(const std::string& host) const { return fmt::format("https://{}:{}/club/", host, relay.port()); }
  std::string club_link(const std::string& host) const { return page(host) + "#club=" + server.club_secret(); }

  ServerProcess server;
  Relay relay{server.port(), "DNS:localhost"};
  const std::string authority = "--ca-file=" + relay.certificate_file();
  User user;
};

TEST_F(BehindAProxy, AGameIsCreatedAndPlayedOverTlsUnderASubPath) {
  const auto links = user.invitations(club_link("localhost"), {"khril", "--rule", "game.turns=2", authority});
  ASSERT_THAT(links, ::testing::Each(::testing::StartsWith(page("localhost") + "#join=")));

  const auto blue = user.start({"play", links.at(0), "--random", authority});
  const auto red = user.start({"play", links.at(1), "--random", authority});

  EXPECT_EQ(expect_finish(*blue), expect_finish(*red));
  EXPECT_THAT(blue->errors(), HasSubstr(page("localhost") + "#me="));
  EXPECT_EQ(relay.name_asked_for(), "localhost");
}

TEST_F(BehindAProxy, AnUntrustedCertificateIsRefused) {
  const Finished refused = user.run({"new", club_link("localhost"), "khril"});

  EXPECT_EQ(refused.status, 1);
  EXPECT_THAT(refused.errors, HasSubstr("cannot be trusted: self-signed certificate"));
}

TEST_F(BehindAProxy, ACertificateForAnotherHostIsRefused) {
  EXPECT_THAT(user.run({"new", club_link("127.0.0.1"), "khril", authority}).errors, HasSubstr("IP address mismatch"));

  const Relay by_address(server.port(), "IP:127.0.0.1");
  const auto create_at = [&](const std::string& host) {
    return user.run({"new", fmt::format("https://{}:{}/club/#club={}", host, by_address.port(), server.club_secret()),
                     "khril", "--ca-file", by_address.certificate_file()});
  };
  EXPECT_THAT(create_at("localhost").errors, HasSubstr("hostname mismatch"));
  EXPECT_EQ(create_at("127.0.0.1").status, 0);
}

TEST_F(BehindAProxy, AnOrderWhoseReplyWasLostIsSentAgainAndAppliedOnce) {
  Match match(server);
  const Match::Move lob = match.play_up_to([](const Match::Move& move) { return move.order.verb() == "grenade"; });
  const std::uint32_t before = lob.player->update().number();
  const std::size_t events_before = lob.player->events().size();

  const auto client = user.start({"play", page("localhost") + "#me=" + lob.player->member_secret(), authority});
  const std::string thrower = lob.player->update().view().pieces(lob.order.piece() - 1).name();
  client->type(fmt::format("grenade {} {}\n", thrower, point_text(lob.order.answers(0).point())));
  client->wait_for_output("Odds: ");
  relay.lose_next_reply();
  client->type("y\nwho\n");
  client->end_input();

  EXPECT_EQ(client->wait(), 0);
  EXPECT_THAT(lines_of(client->errors()), ::testing::ElementsAre(HasSubstr("Lost the connection"), "Connected again."));

  lob.player->catch_up();
  EXPECT_EQ(lob.player->update().number(), before + 1);
  const std::string output = client->output();
  EXPECT_THAT(output.substr(output.find("(y/n) y")), HasSubstr(lob.player->events().at(events_before).text()));
}

}  // namespace
}  // namespace sandtable::testing

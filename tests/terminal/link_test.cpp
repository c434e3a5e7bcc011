#include "client/terminal/net/link.hpp"

#include <gmock/gmock.h>

#include "tests/common/refusals.hpp"

namespace sandtable::terminal {
namespace {

TEST(Link, IsReadIntoItsParts) {
  const Link link = parse_link(" <HTTPS://club.example:8443/games/?from=mail#join=a-B_c>\n");

  EXPECT_TRUE(link.address.secure);
  EXPECT_EQ(link.address.host, "club.example");
  EXPECT_EQ(link.address.port, "8443");
  EXPECT_EQ(link.kind, LinkKind::invitation);
  EXPECT_EQ(link.secret, "a-B_c");
  EXPECT_EQ(link_beside(link, LinkKind::personal, "x"), "https://club.example:8443/games/#me=x");
}

TEST(Link, HasItsSchemesPortUnlessItNamesOne) {
  EXPECT_EQ(parse_link("http://club#me=x").address.port, "80");
  EXPECT_EQ(parse_link("wss://[::1]/#me=x").address.port, "443");
  EXPECT_EQ(parse_link("ws://[::1]:81/#me=x").address.host, "::1");
}

TEST(Link, FindsTheSocketBesideThePage) {
  EXPECT_EQ(parse_link("http://club#me=x").address.socket_path(), "/ws");
  for (const std::string path : {"/a/b", "/a/b/", "/a/b/index.html"}) {
    EXPECT_EQ(parse_link("http://club" + path + "#me=x").address.socket_path(), "/a/b/ws");
  }
}

TEST(Link, IsRefusedWithItsFaultAndWithoutItsSecret) {
  const std::vector<std::pair<std::string, std::string>> faults = {
      {"", "not a link"},
      {"ftp://club/#me=SECRET", "not a link"},
      {"http:///#me=SECRET", "names no server"},
      {"http://club:70000/#me=SECRET", "port"},
      {"http://club/", "cut short"},
      {"http://club/#join=", "cut short"},
      {"http://club/#SECRET", "cut short"},
      {"http://club/a\r\nb#me=SECRET", "control character"},
  };

  for (const auto& fault : faults) {
    const std::string reason = refusal_of([&] { parse_link(fault.first); });
    EXPECT_THAT(reason, ::testing::HasSubstr(fault.second)) << fault.first;
    EXPECT_EQ(reason.find("SECRET"), std::string::npos);
  }
}

}  // namespace
}  // namespace sandtable::terminal

#include "net/address.hpp"

#include <gtest/gtest.h>

#include "common/refusal.hpp"

namespace sandtable::net {
namespace {

TEST(Addresses, AreAHostAndAPort) {
  EXPECT_EQ(parse_address("0.0.0.0:8080").port, 8080);
  EXPECT_EQ(parse_address("[::1]:0").host, "::1");
  EXPECT_EQ(parse_address("[::1]:80").text(), "[::1]:80");

  for (const char* wrong : {"", "8080", ":8080", "localhost", "localhost:", "a:65536", "a:-1", "a:80x"}) {
    EXPECT_THROW(parse_address(wrong), Refusal) << wrong;
  }
}

TEST(Addresses, APublicOneEndsInASlash) {
  EXPECT_EQ(checked_page_url("https://club.example/table"), "https://club.example/table/");
  EXPECT_EQ(checked_page_url("http://club.example:81/"), "http://club.example:81/");

  for (const char* wrong : {"club.example", "ftp://club.example", "https://", "https://a/#b", "https://a/b c"}) {
    EXPECT_THROW(checked_page_url(wrong), Refusal) << wrong;
  }
}

TEST(Origins, OurOwnPageAndClientsWithNoPageAreAllowed) {
  EXPECT_TRUE(origin_is_allowed("", "192.168.1.5:8080", ""));
  EXPECT_TRUE(origin_is_allowed("http://192.168.1.5:8080", "192.168.1.5:8080", ""));
  EXPECT_TRUE(origin_is_allowed("https://club.example", "Club.Example:443", ""));
  EXPECT_TRUE(origin_is_allowed("https://club.example:8443", "127.0.0.1:8080", "https://club.example:8443/table/"));
}

TEST(Origins, AnyOtherPageIsNot) {
  EXPECT_FALSE(origin_is_allowed("https://other.example", "club.example", "https://club.example/"));
  EXPECT_FALSE(origin_is_allowed("https://club.example.other.example", "club.example", ""));
  EXPECT_FALSE(origin_is_allowed("http://club.example:81", "club.example:8080", ""));
  EXPECT_FALSE(origin_is_allowed("null", "", ""));
}

}  // namespace
}  // namespace sandtable::net

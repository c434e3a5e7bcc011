#include "notices/setup.hpp"

#include <gmock/gmock.h>

#include "common/refusal.hpp"
#include "notices/addresses.hpp"

namespace sandtable::notices {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;
using ::testing::ThrowsMessage;

bool list_allows(const std::string& written, const std::string& address) {
  return webhook_is_allowed({checked_webhook_prefix(written)}, address);
}

TEST(AllowList, AllowsNothingWhileItIsEmpty) {
  EXPECT_FALSE(webhook_is_allowed({}, "https://hooks.club.example/"));
  EXPECT_THAT(available_channels({}), IsEmpty());
  EXPECT_THAT(objection_to({}, wire::NOTICE_CHANNEL_EMAIL, "ann@club.example"), HasSubstr("not set up"));
}

TEST(AllowList, AllowsWhatLiesUnderAPrefix) {
  for (const char* prefix : {"https://hooks.club.example/table", "HTTPS://Hooks.Club.Example/table/"}) {
    for (const char* rest : {"", "/", "/ann", "/1/a-B_c.d", "?key=a%20b", "/ann?wait=true&thread_id=7"}) {
      EXPECT_TRUE(list_allows(prefix, std::string("https://HOOKS.club.example/table") + rest)) << prefix << rest;
    }
  }
  EXPECT_TRUE(list_allows("http://[2001:db8::1]:8080", "http://[2001:db8::1]:8080/ann"));
  EXPECT_TRUE(list_allows("discord", "https://discord.com/api/webhooks/1/token"));
  EXPECT_TRUE(list_allows("slack", "https://hooks.slack.com/services/T1/B1/token"));
  EXPECT_TRUE(list_allows("ntfy", "https://ntfy.sh/topic"));
}

TEST(AllowList, RefusesAnotherSchemeHostOrPort) {
  for (const char* address :
       {"http://hooks.club.example/a", "https://hooks.club.example.other.example/a", "https://hooks.club.example:8/a",
        "https://hooks.club.example@other.example/", "https://hooks.club.example:1@other.example/",
        "https://ann@hooks.club.example/", "https://hooks.club.example\\@other.example/",
        "https://other.example/https://hooks.club.example/", "https://other.example?https://hooks.club.example/",
        "https://other.example#@hooks.club.example/", "https://a.hooks.club.example/", "ftp://hooks.club.example/",
        "hooks.club.example/a", "https:hooks.club.example", "https://", "https://[", ""}) {
    EXPECT_FALSE(list_allows("https://hooks.club.example", address)) << address;
  }
  EXPECT_FALSE(list_allows("http://hooks.club.example:80", "http://hooks.club.example:8080/"));
}

TEST(AllowList, RefusesAPathThatLeavesThePrefixOrCouldBeReadTwoWays) {
  const std::string prefix = "https://hooks.club.example/table";
  for (const char* rest : {"s", "/..", "/../admin", "/./a", "/a/../..", "/..?a", "/%2e%2e/admin", "/..%2fadmin",
                           "/..;/admin", "/..\\admin", "/a b", "/a\r\nHost: b", "/a?b\nc", "/a#b", "/\xC3\xA9"}) {
    EXPECT_FALSE(list_allows(prefix, prefix + rest)) << rest;
  }
  EXPECT_FALSE(list_allows(prefix, prefix + std::string("/a\0b", 4)));
  EXPECT_FALSE(list_allows(prefix, prefix + "/" + std::string(limits::webhook_characters, 'a')));
}

TEST(AllowList, RefusesAPrefixThatIsNotPlainWithoutRepeatingIt) {
  for (const char* prefix :
       {"", "*", "https://", "https://*.club.example/", "ftp://club.example/", "teams",
        "https://ann:hush@club.example/", "https://club.example/?hush", "https://club.example:0"}) {
    EXPECT_THAT([&] { checked_webhook_prefix(prefix); },
                ThrowsMessage<Refusal>(AllOf(HasSubstr("--webhook"), Not(HasSubstr("hush")))))
        << prefix;
  }
}

TEST(NoticeSetup, OffersOnlyTheChannelsThatTheListCanReach) {
  const notices::Setup setup = checked_setup({.webhooks = {"ntfy", "discord"}});
  EXPECT_THAT(available_channels(setup), ElementsAre(wire::NOTICE_CHANNEL_DISCORD, wire::NOTICE_CHANNEL_NTFY));
  EXPECT_EQ(objection_to(setup, wire::NOTICE_CHANNEL_NTFY, "https://ntfy.sh/topic"), "");
  EXPECT_THAT(objection_to(setup, wire::NOTICE_CHANNEL_DISCORD, "https://ntfy.sh/topic"),
              HasSubstr("begin with https://discord.com/api/webhooks/"));

  EXPECT_EQ(available_channels(checked_setup({.webhooks = {"https://hooks.club.example"}})).size(), 4U);
}

TEST(NoticeSetup, TakesOneBareMailAddress) {
  for (const char* address : {"ann@club.example", "Ann.O'Hara+games@mail.club-2.example"}) {
    EXPECT_TRUE(is_mail_address(address)) << address;
  }
  for (const char* address : {"", "ann", "@club.example", "ann@", "root@localhost", "ann@club..example",
                              "Ann <ann@club.example>", "ann@club.example,bob@club.example", "ann@bob@club.example",
                              "ann@club.example\r\nBcc: bob@club.example", "ann%other.example@club.example"}) {
    EXPECT_FALSE(is_mail_address(address)) << address;
  }
}

TEST(NoticeSetup, AsksForEncryptionUnlessTheMailServerIsOnThisMachine) {
  const auto is_unencrypted = [](const std::string& url) {
    return checked_setup({.mail = {url, "table@club.example"}}).mail.unencrypted;
  };
  EXPECT_TRUE(is_unencrypted("smtp://localhost"));
  EXPECT_TRUE(is_unencrypted("smtp://127.0.0.1:25"));
  EXPECT_FALSE(is_unencrypted("smtp://mail.club.example:587"));
  EXPECT_FALSE(is_unencrypted("smtp://127.0.0.1.club.example"));
}

TEST(NoticeSetup, NamesTheFlagThatIsWrongAndNeverThePassword) {
  const std::string url = "smtp://mail.club.example";
  const std::string from = "table@club.example";
  const std::vector<std::pair<MailServer, std::string>> mistakes{
      {{"", from}, "--smtp"},
      {{url, ""}, "--mail-from"},
      {{"mail.club.example", from}, "smtps://"},
      {{"smtp://ann:hush@mail.club.example", from}, "SANDTABLE_SMTP_PASSWORD"},
      {{url, from, "ann", ""}, "SANDTABLE_SMTP_PASSWORD"},
      {{url, from, "", "hush"}, "--smtp-user"},
      {{url, from, "ann", "hush", true}, "--smtp-unencrypted"}};

  for (const auto& mistake : mistakes) {
    EXPECT_THAT([&] { checked_setup({.mail = mistake.first}); },
                ThrowsMessage<Refusal>(AllOf(HasSubstr(mistake.second), Not(HasSubstr("hush")))));
  }
  EXPECT_THAT([] { checked_setup({.delay_seconds = 0}); }, ThrowsMessage<Refusal>(HasSubstr("--notice-delay")));
}

}  // namespace
}  // namespace sandtable::notices

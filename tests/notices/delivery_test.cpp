#include "notices/delivery.hpp"

#include <gmock/gmock.h>

#include <future>

#include "common/text.hpp"
#include "support/patience.hpp"
#include "support/receivers.hpp"

namespace sandtable::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;
using Verdict = notices::Delivery::Verdict;

class Deliveries : public ::testing::Test {
 protected:
  notices::Delivery send(wire::NoticeChannel channel) {
    const std::string address = channel == wire::NOTICE_CHANNEL_EMAIL ? "ann@club.example" : web.url() + "hooks/hush";
    return notices::deliver(setup, notices::write_letter(setup, channel, address, news), abandon);
  }

  Received arrival(wire::NoticeChannel channel) {
    EXPECT_EQ(send(channel).trouble, "");
    const std::vector<Received> all = (channel == wire::NOTICE_CHANNEL_EMAIL ? mail : web).accepted();
    return all.at(all.size() - 1);
  }

  Receiver web{Receiver::Protocol::http};
  Receiver mail{Receiver::Protocol::smtp};
  notices::Setup setup = notices::checked_setup({.page_url = "https://club.example/",
                                                 .mail = {mail.url(), "table@club.example"},
                                                 .webhooks = {web.url() + "hooks"},
                                                 .attempt_time = patience});
  notices::News news{.kind = store::NoticeKind::your_move,
                     .id = "n1",
                     .time = 86'400,
                     .member_name = "Ann",
                     .game = "g1",
                     .title = "Khril",
                     .opponents = "Bob",
                     .stage = "Turn 3 of 8"};
  std::atomic<bool> abandon = false;
};

std::string decoded_words(const std::string& header) {
  constexpr std::string_view opening = "=?UTF-8?B?";
  std::string text;
  for (std::size_t at = header.find(opening); at != std::string::npos; at = header.find(opening, at + 1)) {
    const std::size_t start = at + opening.size();
    const std::string word = from_base64(header.substr(start, header.find('?', start) - start));
    EXPECT_TRUE(decode_utf8(word)) << "a character is split";
    text += word;
  }
  return text;
}

TEST_F(Deliveries, AnEmailHasItsEnvelopeAndHeaders) {
  const Received got = arrival(wire::NOTICE_CHANNEL_EMAIL);
  EXPECT_EQ(got.envelope, "MAIL FROM:<table@club.example>\r\nRCPT TO:<ann@club.example>\r\n");
  EXPECT_EQ(got.header("Subject"), "Your move: Khril");
  EXPECT_EQ(got.header("Date"), "Fri, 02 Jan 1970 00:00:00 +0000");
  EXPECT_EQ(got.header("Message-ID"), "<n1@club.example>");
  EXPECT_THAT(got.body, ::testing::StartsWith("It is your move, Ann, in Khril against Bob. Turn 3 of 8.\r\n\r\n"
                                              "https://club.example/#game=g1\r\n"));
}

TEST_F(Deliveries, EachWebhookHasItsOwnFormat) {
  const std::string sentence = "It is your move, Ann, in Khril against Bob. Turn 3 of 8.";
  const std::string link = "https://club.example/#game=g1";

  const Received discord = arrival(wire::NOTICE_CHANNEL_DISCORD);
  EXPECT_EQ(discord.envelope, "POST /hooks/hush HTTP/1.1\r\n");
  EXPECT_EQ(discord.header("User-Agent"), "Sandtable");
  EXPECT_EQ(discord.header("Content-Type"), "application/json");
  EXPECT_EQ(json_field(discord.body, "content"), sentence + "\n<" + link + ">");

  EXPECT_EQ(json_field(arrival(wire::NOTICE_CHANNEL_SLACK).body, "text"), sentence + "\n" + link);

  const Received ntfy = arrival(wire::NOTICE_CHANNEL_NTFY);
  EXPECT_EQ(ntfy.body, sentence);
  EXPECT_EQ(ntfy.header("Title"), "Your move: Khril");
  EXPECT_EQ(ntfy.header("Click"), link);

  const std::string json = arrival(wire::NOTICE_CHANNEL_JSON).body;
  EXPECT_EQ(json_field(json, "id"), "n1");
  EXPECT_EQ(json_field(json, "kind"), "your-move");
  EXPECT_EQ(json_field(json, "game"), "g1");
  EXPECT_EQ(json_field(json, "text"), sentence);
  EXPECT_EQ(json_field(json, "link"), link);
}

TEST_F(Deliveries, AMentionOrMarkupInANameStaysText) {
  news.opponents = "@everyone <!here> [a](b) *c* \"d\\ &";

  const std::string discord = arrival(wire::NOTICE_CHANNEL_DISCORD).body;
  EXPECT_EQ(json_field(discord, "allowed_mentions"), R"({"parse":[]})");
  EXPECT_THAT(json_field(discord, "content"), HasSubstr(R"(\@everyone \<!here\> \[a\](b) \*c\* "d\\ &)"));

  const std::string slack = arrival(wire::NOTICE_CHANNEL_SLACK).body;
  EXPECT_EQ(json_field(slack, "mrkdwn"), "false");
  EXPECT_EQ(json_field(slack, "link_names"), "false");
  EXPECT_THAT(json_field(slack, "text"), HasSubstr(R"(@everyone &lt;!here&gt; [a](b) *c* "d\ &amp;)"));

  EXPECT_THAT(json_field(arrival(wire::NOTICE_CHANNEL_JSON).body, "text"), HasSubstr(news.opponents));
  EXPECT_THAT(arrival(wire::NOTICE_CHANNEL_EMAIL).body, HasSubstr(news.opponents));
}

TEST_F(Deliveries, ALineBreakInANameOrTitleStaysText) {
  news.title = news.member_name = "A\r\nBcc: bob@club.example\r\n.\r\n\xC3";
  const std::string shown = "A??Bcc: bob@club.example??.???";

  const Received email = arrival(wire::NOTICE_CHANNEL_EMAIL);
  EXPECT_EQ(email.header("Subject"), "Your move: " + shown);
  EXPECT_EQ(email.header("Bcc"), "");
  EXPECT_THAT(email.body, HasSubstr("It is your move, " + shown));

  const Received ntfy = arrival(wire::NOTICE_CHANNEL_NTFY);
  EXPECT_EQ(ntfy.header("Title"), "Your move: " + shown);
  EXPECT_EQ(ntfy.header("Bcc"), "");

  EXPECT_EQ(json_field(arrival(wire::NOTICE_CHANNEL_JSON).body, "member"), shown);
  EXPECT_EQ(std::ranges::count(json_field(arrival(wire::NOTICE_CHANNEL_DISCORD).body, "content"), '\n'), 1);
  EXPECT_EQ(std::ranges::count(json_field(arrival(wire::NOTICE_CHANNEL_SLACK).body, "text"), '\n'), 1);
}

TEST_F(Deliveries, ATitleInAnyScriptSurvivesItsHeader) {
  for (const char* title : {"Сражение за Хриль, второй день 🎲🎲🎲🎲🎲🎲🎲🎲", "=?UTF-8?Q?=0A?="}) {
    news.title = title;
    EXPECT_EQ(decoded_words(arrival(wire::NOTICE_CHANNEL_EMAIL).headers), "Your move: " + news.title);
    EXPECT_EQ(decoded_words(arrival(wire::NOTICE_CHANNEL_NTFY).header("Title")), "Your move: " + news.title);
  }
}

TEST_F(Deliveries, TheLongestWordsFitEachChannel) {
  const auto fill_with = [this](const std::string& character) {
    std::string text;
    for (int count = 0; count < 5000; ++count) {
      text += character;
    }
    news.member_name = news.title = news.opponents = news.stage = text;
  };

  fill_with("*");
  EXPECT_LT(json_field(arrival(wire::NOTICE_CHANNEL_DISCORD).body, "content").size(), 2000U);
  fill_with("&");
  EXPECT_LT(json_field(arrival(wire::NOTICE_CHANNEL_SLACK).body, "text").size(), 4000U);
  fill_with("🎲");
  const std::string ntfy = arrival(wire::NOTICE_CHANNEL_NTFY).body;
  EXPECT_LT(ntfy.size(), 4096U);
  EXPECT_TRUE(decode_utf8(ntfy));
}

TEST_F(Deliveries, AReminderNeverPromisesMoreTimeThanIsLeft) {
  news.kind = store::NoticeKind::time_is_short;
  for (const auto& [seconds, words] : std::vector<std::pair<int, std::string>>{
           {3599, "less than an hour"}, {3600, "1 hour"}, {172'799, "47 hours"}, {259'199, "2 days"}}) {
    news.due_at = news.time + seconds;
    EXPECT_THAT(notices::words_for(news, "").sentence, HasSubstr("You have " + words + " left."));
  }
}

TEST_F(Deliveries, NothingGoesToAnAddressOffTheList) {
  setup.webhooks = {web.url() + "others/"};
  EXPECT_EQ(send(wire::NOTICE_CHANNEL_JSON).verdict, Verdict::refused);
  EXPECT_THAT(web.received(), IsEmpty());
}

TEST_F(Deliveries, ARedirectIsNotFollowed) {
  const Receiver elsewhere(Receiver::Protocol::http);
  setup.webhooks.push_back(elsewhere.url());

  for (const std::string status : {"301 Moved", "302 Found", "303 See Other", "307 Again", "308 Again"}) {
    web.answer_next(status + "\r\nLocation: " + elsewhere.url());
    const notices::Delivery delivery = send(wire::NOTICE_CHANNEL_JSON);
    EXPECT_EQ(delivery.verdict, Verdict::refused);
    EXPECT_THAT(delivery.trouble, HasSubstr("does not follow"));
  }
  EXPECT_EQ(web.received().size(), 5U);
  EXPECT_THAT(elsewhere.received(), IsEmpty());
}

TEST_F(Deliveries, TheAnswerDecidesWhetherToTryAgain) {
  const auto verdict_on = [this](wire::NoticeChannel channel, const std::string& answer) {
    (channel == wire::NOTICE_CHANNEL_EMAIL ? mail : web).answer_next(answer);
    const notices::Delivery delivery = send(channel);
    EXPECT_THAT(delivery.trouble, Not(HasSubstr("hush")));
    return delivery.verdict;
  };

  EXPECT_EQ(verdict_on(wire::NOTICE_CHANNEL_DISCORD, "204 No Content"), Verdict::delivered);
  EXPECT_EQ(verdict_on(wire::NOTICE_CHANNEL_DISCORD, "404 hush"), Verdict::gone);
  EXPECT_EQ(verdict_on(wire::NOTICE_CHANNEL_JSON, "404 hush"), Verdict::refused);
  EXPECT_EQ(verdict_on(wire::NOTICE_CHANNEL_JSON, "429 hush"), Verdict::try_later);
  EXPECT_EQ(verdict_on(wire::NOTICE_CHANNEL_JSON, "503 hush"), Verdict::try_later);
  EXPECT_EQ(verdict_on(wire::NOTICE_CHANNEL_EMAIL, "451 hush"), Verdict::try_later);
  EXPECT_EQ(verdict_on(wire::NOTICE_CHANNEL_EMAIL, "550 hush"), Verdict::refused);
}

TEST_F(Deliveries, ASilentReceiverTimesOut) {
  setup.attempt_time = std::chrono::milliseconds(200);
  web.answer_always(Receiver::silence);
  mail.answer_always(Receiver::silence);

  for (const wire::NoticeChannel channel : {wire::NOTICE_CHANNEL_JSON, wire::NOTICE_CHANNEL_EMAIL}) {
    const notices::Delivery delivery = send(channel);
    EXPECT_EQ(delivery.verdict, Verdict::try_later);
    EXPECT_THAT(delivery.trouble, HasSubstr("did not answer in time"));
  }
}

TEST_F(Deliveries, AServerThatIsStoppingDoesNotWaitForTheReceiver) {
  web.answer_always(Receiver::silence);
  auto delivery = std::async(std::launch::async, [this] { return send(wire::NOTICE_CHANNEL_JSON); });
  wait_until("it has arrived", [this] { return !web.received().empty(); });

  abandon = true;
  EXPECT_THAT(delivery.get().trouble, HasSubstr("aborted"));
}

TEST_F(Deliveries, NoPasswordGoesToAMailServerThatShouldEncryptAndCannot) {
  setup.mail = {mail.url(), "table@club.example", "club", "hush"};
  EXPECT_THAT(send(wire::NOTICE_CHANNEL_EMAIL).trouble, HasSubstr("offers no encryption"));
  EXPECT_THAT(mail.received(), IsEmpty());
}

TEST(Retries, DoubleUpToAnHourAndStartAfreshAfterASuccess) {
  store::Reception reception;
  std::vector<std::uint32_t> waits;
  for (int failures = 0; failures < 100; ++failures) {
    reception = notices::reception_after(reception, {Verdict::try_later, "Down."}, 1000);
    waits.push_back(reception.retry_at - 1000);
  }

  EXPECT_THAT(std::vector(waits.begin(), waits.begin() + 8),
              ::testing::ElementsAre(60, 120, 240, 480, 960, 1920, 3600, 3600));
  EXPECT_EQ(waits.back(), 3600U);
  EXPECT_EQ(notices::reception_after(reception, {}, 1000).failures, 0U);
}

}  // namespace
}  // namespace sandtable::testing

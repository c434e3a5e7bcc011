#include "notice_venue.hpp"

namespace sandtable::testing {
namespace {

// Ann is to move, and Bob, who keeps the game open on his screen, has a webhook.
class Notices : public NoticeVenue {
 protected:
  Notices() { hand_over_to(night, "Ann"); }

  void hand_over_to_bob() {
    open_post_office();
    use_webhook(night["Bob"]);
    hand_over_to(night, "Bob");
  }

  void umpire(const std::string& act) { night.call("Una", request_from("umpire_act { " + act + " }")); }
  wire::Reply send_test() { return night["Bob"].attempt(request_from("test_notice {}")); }
  std::string stage() { return night.creator.update().view().stage(); }

  ClubNight night{venue, {{"Ann", 0}, {"Bob", 1}, {"Una"}}, "khril", {setting("game.turns", "20")}};
};

TEST_F(Notices, OneGoesForEachHandOverAfterTheDelayThoughHisTabIsOpen) {
  hand_over_to_bob();
  pass(delay - 1);
  night["Bob"].catch_up();
  EXPECT_THAT(web.received(), ::testing::IsEmpty());

  pass(1);
  EXPECT_THAT(delivered("text"), ::testing::ElementsAre(fmt::format(
                                     "It is your move, Bob, in The Battle of Khril against Ann. {}.", stage())));
  EXPECT_THAT(delivered("link"), ::testing::ElementsAre("https://club.example/#game=" + night.game));
  pass(100 * delay);
  EXPECT_EQ(web.received().size(), 1U);

  hand_over_to(night, "Ann");
  hand_over_to(night, "Bob");
  pass(delay);
  ASSERT_EQ(web.received().size(), 2U);
  EXPECT_NE(delivered("id").at(0), delivered("id").at(1));
}

TEST_F(Notices, AGoThatIsPlayedInTimeComesToNothing) {
  hand_over_to_bob();
  pass(delay - 1);
  hand_over_to(night, "Ann");
  pass(100 * delay);
  EXPECT_THAT(web.received(), ::testing::IsEmpty());
}

TEST_F(Notices, AnActPutsItOffAndAGoLeftHalfPlayedIsStillTold) {
  hand_over_to_bob();
  pass(delay - 1);
  const wire::Order order = order_to(night["Bob"], night["Bob"].update().offers(0).verb(), night.random);
  night.call("Bob", requests::give(order));
  ASSERT_THAT(night.waited_for(), ::testing::ElementsAre("Bob"));

  pass(delay - 1);
  EXPECT_THAT(web.received(), ::testing::IsEmpty());
  pass(1);
  EXPECT_THAT(delivered(), ::testing::ElementsAre("your-move"));
}

TEST_F(Notices, GoOnEveryChannelAndANameStaysText) {
  open_post_office();
  EXPECT_THAT(night["Ann"].attempt(requests::rename("Ann\nBcc: x")), IsRefused(wire::REFUSAL_CODE_MALFORMED, "name"));

  for (const wire::NoticeChannel channel : notices::available_channels(setup)) {
    const bool by_mail = channel == wire::NOTICE_CHANNEL_EMAIL;
    night["Bob"].call(set_notices(channel, by_mail ? "bob@club.example" : web.url()));
    hand_over_to(night, "Bob");
    night["Ann"].call(requests::rename("@everyone"));
    pass(delay);
    night.call("Ann", requests::rename("Ann"));
    hand_over_to(night, "Ann");
  }

  const std::vector<Received> posts = web.accepted();
  ASSERT_EQ(posts.size(), 4U);
  EXPECT_THAT(mail.accepted().at(0).body, ::testing::HasSubstr("against @everyone."));
  EXPECT_THAT(json_field(posts[0].body, "content"), ::testing::HasSubstr("against \\@everyone."));
  EXPECT_THAT(json_field(posts[1].body, "text"), ::testing::HasSubstr("against @everyone."));
  EXPECT_EQ(posts[2].header("Title"), "Your move: The Battle of Khril");
  EXPECT_EQ(json_field(posts[3].body, "kind"), "your-move");
}

TEST_F(Notices, ObeyRetryAfter) {
  web.answer_next("429 Too Many Requests\r\nRetry-After: 7200");
  hand_over_to_bob();
  pass(delay);
  EXPECT_THAT(settings_of(night["Bob"]).trouble(), ::testing::HasSubstr("asked for a pause"));

  // Neither saving, a test nor a new hand-over cuts it short.
  use_webhook(night["Bob"]);
  EXPECT_THAT(send_test(), IsRefused(wire::REFUSAL_CODE_TRY_LATER, "120 minutes"));
  hand_over_to(night, "Ann");
  hand_over_to(night, "Bob");
  pass(7199);
  EXPECT_EQ(web.received().size(), 1U);

  pass(1);
  EXPECT_THAT(delivered(), ::testing::ElementsAre("your-move"));
  EXPECT_EQ(settings_of(night["Bob"]).trouble(), "");
}

TEST_F(Notices, ThatTimeOutAreTriedAgainAtLongerAndLongerIntervalsAndGivenUpAfterAWeek) {
  setup.attempt_time = std::chrono::milliseconds(100);
  web.answer_always(Receiver::silence);
  hand_over_to_bob();
  pass(delay);
  EXPECT_THAT(settings_of(night["Bob"]).trouble(), ::testing::HasSubstr("did not answer in time"));

  for (const std::uint32_t wait : {60, 120, 240}) {
    venue.pass_time(wait - 1);
    EXPECT_EQ(venue.host().notices_under_way(), 0U);
    venue.pass_time(1);
    EXPECT_EQ(venue.host().notices_under_way(), 1U);
    pass(0);
  }

  EXPECT_EQ(venue.read().members_with_notices().size(), 1U);
  pass(limits::notice_life_seconds);
  EXPECT_THAT(venue.read().members_with_notices(), ::testing::IsEmpty());
}

TEST_F(Notices, AnOutageOfTenTurnsEndsInOne) {
  web.answer_always("503 Down");
  hand_over_to_bob();
  while (!stage().starts_with("Turn 11")) {
    pass(limits::notice_longest_retry_seconds);
    hand_over_to(night, "Ann");
    hand_over_to(night, "Bob");
  }
  EXPECT_GE(web.received().size(), 10U);

  web.answer_always("200 OK");
  pass(limits::notice_longest_retry_seconds);
  pass(limits::notice_life_seconds);
  EXPECT_THAT(delivered("text"), ::testing::ElementsAre(::testing::HasSubstr("Turn 11")));
}

TEST_F(Notices, AnOutageThatOutlastsHisGoEndsInNone) {
  web.answer_next("503 Down");
  hand_over_to_bob();
  pass(delay);
  hand_over_to(night, "Ann");
  pass(limits::notice_longest_retry_seconds);
  EXPECT_EQ(web.received().size(), 1U);
}

TEST_F(Notices, NoneGoesUntilTheOperatorAllowsItAndThenOnlyWhatIsStillTrue) {
  EXPECT_THAT(settings_of(night["Bob"]).available(), ::testing::IsEmpty());
  EXPECT_THAT(night["Bob"].attempt(set_notices(wire::NOTICE_CHANNEL_JSON, web.url())),
              IsRefused(wire::REFUSAL_CODE_NOT_ALLOWED, "not set up"));

  // As an earlier run of the server might have left them.
  venue.run_sql(
      fmt::format("INSERT INTO contacts (member, channel, address) SELECT id, 5, '{}' FROM members", web.url()));
  for (const char* name : {"Bob", "Ann", "Bob"}) {
    hand_over_to(night, name);
    pass(delay);
  }
  EXPECT_THAT(send_test(), IsRefused(wire::REFUSAL_CODE_NOT_ALLOWED, "not set up"));
  EXPECT_THAT(web.received(), ::testing::IsEmpty());

  open_post_office();
  pass(limits::notice_settling_seconds);
  EXPECT_THAT(delivered("member"), ::testing::ElementsAre("Bob"));
}

TEST_F(Notices, AReceiverThatHangsHoldsUpNeitherPlayNorAnotherMember) {
  web.answer_next(Receiver::silence);
  hand_over_to_bob();
  use_webhook(night["Ann"], "ann");
  venue.pass_time(delay);
  wait_until("Bob's is on its way", [&] { return !web.received().empty(); });

  hand_over_to(night, "Ann");
  venue.pass_time(delay);
  venue.run_until([&] { return venue.host().notices_under_way() <= 1; });
  EXPECT_THAT(delivered("member"), ::testing::ElementsAre("Ann"));
}

TEST_F(Notices, WaitWhileTheGameIsAdjourned) {
  hand_over_to_bob();
  umpire("halt: HALT_ADJOURNED");
  pass(delay);
  EXPECT_THAT(web.received(), ::testing::IsEmpty());

  umpire("halt: HALT_UNSPECIFIED");
  pass(delay);
  EXPECT_THAT(delivered(), ::testing::ElementsAre("your-move"));
}

TEST_F(Notices, TellOfTheEndToAllButWhoeverEndedIt) {
  hand_over_to_bob();
  use_webhook(night["Ann"], "ann");
  use_webhook(night["Una"], "una");
  umpire("verdict { winner: 0 }");
  pass(delay);

  EXPECT_THAT(delivered("member"), ::testing::UnorderedElementsAre("Ann", "Bob"));
  EXPECT_THAT(delivered(), ::testing::Each("game-over"));
  EXPECT_THAT(delivered("text"),
              ::testing::Each(::testing::HasSubstr(night.creator.update().view().result().headline())));
}

TEST_F(Notices, StopForGoodWhenDiscordHasNoSuchWebhook) {
  web.answer_next("404 Not Found");
  hand_over_to_bob();
  night["Bob"].call(set_notices(wire::NOTICE_CHANNEL_DISCORD, web.url() + "old"));
  const auto next_go = [&] {
    pass(delay);
    hand_over_to(night, "Ann");
    hand_over_to(night, "Bob");
  };
  next_go();
  next_go();
  EXPECT_EQ(web.received().size(), 1U);
  EXPECT_THAT(settings_of(night["Bob"]).trouble(), ::testing::HasSubstr("notices have stopped"));

  night["Bob"].call(set_notices(wire::NOTICE_CHANNEL_DISCORD, web.url() + "new"));
  next_go();
  EXPECT_THAT(web.accepted().at(0).envelope, ::testing::HasSubstr("/new"));
}

TEST_F(Notices, StopWhenHeAsks) {
  hand_over_to_bob();
  night["Bob"].call(set_notices(wire::NOTICE_CHANNEL_UNSPECIFIED, ""));
  pass(delay);
  EXPECT_THAT(web.received(), ::testing::IsEmpty());
  EXPECT_EQ(settings_of(night["Bob"]).address(), "");
}

TEST_F(Notices, OneIsNotSentAgainBecauseTheDiskWouldNotRecordIt) {
  hand_over_to_bob();
  venue.run_sql("CREATE TRIGGER full BEFORE DELETE ON outbox BEGIN SELECT RAISE(ABORT, 'full'); END");
  pass(delay);
  pass(delay);
  venue.run_sql("DROP TRIGGER full");
  pass(delay);

  EXPECT_EQ(web.received().size(), 1U);
  EXPECT_THAT(venue.read().members_with_notices(), ::testing::IsEmpty());
}

TEST_F(Notices, AnAddressIsCheckedAndIsShownOnlyToItsMember) {
  open_post_office();
  night["Bob"].call(set_notices(wire::NOTICE_CHANNEL_EMAIL, " bob@club.example\n"));

  const Receiver unlisted(Receiver::Protocol::http);
  for (const wire::Request& wrong :
       {set_notices(wire::NOTICE_CHANNEL_JSON, unlisted.url()), set_notices(wire::NOTICE_CHANNEL_EMAIL, "bob"),
        set_notices(static_cast<wire::NoticeChannel>(7), web.url())}) {
    EXPECT_THAT(night["Bob"].attempt(wrong), IsRefused(wire::REFUSAL_CODE_NOT_ALLOWED, ""));
  }
  EXPECT_EQ(settings_of(night["Bob"]).address(), "bob@club.example");

  EXPECT_EQ(settings_of(night["Ann"]).address(), "");
  EXPECT_THAT(Client(venue).attempt(request_from("read_notices {}")),
              IsRefused(wire::REFUSAL_CODE_NOT_ALLOWED, "member"));
}

TEST_F(Notices, TestsAreLimitedEachHour) {
  open_post_office();
  EXPECT_THAT(send_test(), IsRefused(wire::REFUSAL_CODE_NOT_ALLOWED, "Choose how"));

  for (std::size_t count = 0; count < limits::test_notices_an_hour; ++count) {
    use_webhook(night["Bob"], std::to_string(count));
    EXPECT_THAT(send_test(), IsDone());
  }
  pass(3540);
  EXPECT_THAT(send_test(), IsRefused(wire::REFUSAL_CODE_TRY_LATER, "Try again in 1 minute."));
  EXPECT_THAT(delivered(), ::testing::ElementsAreArray(std::vector<std::string>(limits::test_notices_an_hour, "test")));

  pass(60);
  EXPECT_THAT(send_test(), IsDone());
}

TEST_F(NoticeVenue, MoreMembersThanThreadsAreAllTold) {
  open_post_office();
  std::deque<ClubNight> nights;
  for (std::size_t count = 0; count < limits::notices_under_way + 2; ++count) {
    ClubNight& night = nights.emplace_back(venue, std::vector<Chair>{{"Ann", 0}, {"Bob", 1}});
    hand_over_to(night, "Ann");
    use_webhook(night["Bob"]);
    hand_over_to(night, "Bob");
  }

  venue.pass_time(delay);
  EXPECT_EQ(venue.host().notices_under_way(), limits::notices_under_way);
  pass(0);
  EXPECT_EQ(web.accepted().size(), nights.size());
}

}  // namespace
}  // namespace sandtable::testing

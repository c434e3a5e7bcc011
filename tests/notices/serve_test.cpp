// The real server, in real time.
#include <fmt/format.h>

#include <fstream>

#include "support/club_night.hpp"
#include "support/matchers.hpp"
#include "support/patience.hpp"
#include "support/receivers.hpp"
#include "support/server_process.hpp"

namespace sandtable::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

TEST(ServedNotices, OneThatIsCutOffByAKillGoesAfterTheRestart) {
  Receiver web(Receiver::Protocol::http);
  web.answer_next(Receiver::silence);
  ServerProcess server({"--webhook", "ntfy," + web.url(), "--notice-delay=1", "--url=https://club.example/table"});

  ClubNight night(server, {{"Ann", 0}, {"Bob", 1}});
  night.play_until([&] { return night.waited_for() == std::vector<std::string>{"Ann"}; });
  night["Bob"].call(
      request_from(fmt::format("set_notices {{ channel: NOTICE_CHANNEL_JSON address: '{}hush' }}", web.url())));
  night.play_until([&] { return night.waited_for() == std::vector<std::string>{"Bob"}; });

  wait_until("it is on its way", [&] { return !web.received().empty(); });
  server.kill();
  server.start();
  wait_until("it has come", [&] { return !web.accepted().empty(); });

  const std::string notice = web.accepted().front().body;
  EXPECT_EQ(json_field(notice, "id"), json_field(web.received().front().body, "id"));
  EXPECT_EQ(json_field(notice, "link"), "https://club.example/table/#game=" + night.game);
  EXPECT_THAT(server.log(), Not(HasSubstr("hush")));
}

TEST(ServedNotices, TheMailPasswordComesFromAFileAndStaysOutOfTheLog) {
  Receiver mail(Receiver::Protocol::smtp);
  const TempFolder folder;
  std::ofstream(folder.path() / "password") << "hush hush\n";
  ServerProcess server({"--smtp", mail.url(), "--mail-from=table@club.example", "--smtp-user=club",
                        "--smtp-password-file", (folder.path() / "password").string()});

  Client ann(server);
  ann.enrol("Ann", server.club_secret());
  ann.call(request_from("set_notices { channel: NOTICE_CHANNEL_EMAIL address: 'ann@club.example' }"));
  mail.answer_next("451 Not now");
  EXPECT_THAT(ann.attempt(request_from("test_notice {}")), IsRefused(wire::REFUSAL_CODE_TRY_LATER, "error 451"));
  EXPECT_THAT(ann.attempt(request_from("test_notice {}")), IsDone());

  EXPECT_THAT(mail.accepted().at(0).envelope, HasSubstr(std::string("club\0hush hush\r\n", 16)));
  EXPECT_THAT(server.log(), HasSubstr("error 451"));
  EXPECT_THAT(server.log(), Not(HasSubstr("hush")));
  EXPECT_THAT(server.log(), Not(HasSubstr("ann@")));
}

TEST(ServedNotices, TheEnvironmentIsReadAndAMistakeInItStopsTheServer) {
  const TempFolder folder;
  const Finished run =
      run_to_end({program("sandtable"), "serve", "--listen=127.0.0.1:0", "--data", folder.path()},
                 {"SANDTABLE_SMTP=smtp://127.0.0.1", "SANDTABLE_MAIL_FROM=table@club.example",
                  "SANDTABLE_SMTP_USER=club", "SANDTABLE_SMTP_PASSWORD=hush", "SANDTABLE_WEBHOOKS=slack,pigeon"});
  EXPECT_NE(run.status, 0);
  EXPECT_THAT(run.errors, HasSubstr("--webhook takes"));
  EXPECT_THAT(run.errors, Not(HasSubstr("hush")));
}

}  // namespace
}  // namespace sandtable::testing

#include <fmt/format.h>

#include <fstream>

#include "support/author.hpp"
#include "support/sockets.hpp"
#include "tests/terminal/relay.hpp"
#include "tests/terminal/user.hpp"

namespace sandtable::testing {
namespace {

using ::testing::AllOf;

class OwnScenarios : public ::testing::Test {
 protected:
  std::string write(const std::string& name, const std::string& bytes) const {
    const std::filesystem::path path = folder.path() / name;
    std::ofstream(path, std::ios::binary) << bytes;
    return path;
  }

  std::string pictured_file() {
    wire::Draft draft = ann.secret_draft();
    lay_picture(draft, "");
    return write("mill.toml", ann.file_of(draft));
  }

  std::string shown_by(const std::string& link, const std::string& name, const std::string& input = "quit\n") const {
    return user.run({"play", link, "--name", name}, input).output;
  }

  ServerProcess server;
  Author ann{server, "Ann"};
  User user;
  TempFolder folder;
};

TEST_F(OwnScenarios, AFileAndItsPictureGoOverTlsUnderASubPath) {
  const Relay relay(server.port(), "DNS:localhost");
  const std::string png = png_with_bytes(300'000);
  write("mill.png", png);

  const auto links =
      user.invitations(fmt::format("https://localhost:{}/club/#club={}", relay.port(), server.club_secret()),
                       {pictured_file(), "--seat", "red=random", "--ca-file", relay.certificate_file(), "--as",
                        fmt::format("https://localhost:{}/club/#me={}", relay.port(), ann.member_secret())});
  ASSERT_EQ(links.size(), 1);

  ann.watch(ann.call(requests::accept(links[0].substr(links[0].find('=') + 1))).game().id());
  EXPECT_EQ(ann.snapshot().secret_briefings(0).text(), blue_secret);
  EXPECT_TRUE(http_get(server.port(), "/picture-" + ann.snapshot().table().backdrop().picture()).ends_with(png));
}

TEST_F(OwnScenarios, ABadFileOrPictureIsNamedAndMakesNoGame) {
  const auto errors_of = [&](const std::string& scenario) {
    const Finished refused = user.run({"new", server.club_link(), scenario});
    EXPECT_EQ(refused.status, 1);
    EXPECT_EQ(refused.output, "");
    return refused.errors;
  };

  EXPECT_THAT(errors_of("lost.toml"), HasSubstr("lost.toml cannot be read"));
  EXPECT_THAT(errors_of(write("bad.toml", "format = 1\ntitle = oops\n")), HasSubstr("bad.toml:2:9: error: "));
  EXPECT_THAT(errors_of(pictured_file()), HasSubstr("mill.png cannot be read"));
  write("mill.png", "Not a picture");
  EXPECT_THAT(errors_of(pictured_file()), AllOf(HasSubstr("mill.png: "), HasSubstr("PNG")));
  EXPECT_EQ(run_to_end({program("sandtable"), "games", "--json", "--data", server.data().path()}).output, "[]\n");
}

TEST_F(OwnScenarios, ALibraryScenarioHasItsSecretsOnlyWhenItsOwnerStartsIt) {
  ann.save("the-mills-id", 0, ann.secret_draft());

  const Finished by_another = user.run({"new", server.club_link(), "the old mill"});
  EXPECT_THAT(by_another.errors, HasSubstr("without the scenario's secrets"));
  EXPECT_THAT(shown_by(lines_of(by_another.output).at(0), "Bob"),
              AllOf(HasSubstr("The Old Mill"), Not(HasSubstr("Secret briefing"))));
  EXPECT_THAT(user.run({"new", server.club_link(), "The Old Mil"}).errors, HasSubstr("The Old Mill"));

  const auto links =
      user.invitations(server.club_link(), {"the-mills-id", "--as", link_to(server, "me=" + ann.member_secret())});
  const auto red = user.start({"play", links.at(1), "--name", "Cid"});
  red->wait_for_output(fmt::format("Secret briefing for Red:\n{}", red_secret));

  ann.call(requests::accept(links[0].substr(links[0].find('=') + 1)));
  EXPECT_THAT(red->wait_for_output("Ann, who plays Blue, wrote this scenario and knows its secrets."),
              Not(HasSubstr(blue_secret)));
}

}  // namespace
}  // namespace sandtable::testing

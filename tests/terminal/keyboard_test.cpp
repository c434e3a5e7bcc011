#include <fcntl.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <csignal>

#include "support/match.hpp"
#include "support/patience.hpp"
#include "tests/terminal/user.hpp"

namespace sandtable::testing {
namespace {

// The client at a real pseudo-terminal of 80 columns.
class Keyboard : public ::testing::Test {
 protected:
  Keyboard() {
    std::array<char, 64> name{};
    const winsize size{.ws_row = 24, .ws_col = 80};
    if (unlockpt(terminal_) != 0 || ptsname_r(terminal_, name.data(), name.size()) != 0 ||
        ioctl(terminal_, TIOCSWINSZ, &size) != 0) {
      throw std::system_error(errno, std::generic_category(), "no pseudo-terminal");
    }
    device_ = name.data();
  }

  ~Keyboard() override { close(terminal_); }

  void start(const std::string& link, const std::string& no_colour = "1") {
    client.emplace(std::vector<std::string>{"sh", "-c", R"(exec "$0" play "$1" <>"$2" >&0 2>&0)",
                                            program("sandtable-client"), link, device_},
                   std::vector{user.state_setting(), "NO_COLOR=" + no_colour, std::string("TERM=xterm")});
  }

  void press(const std::string& keys) { ASSERT_EQ(write(terminal_, keys.data(), keys.size()), std::ssize(keys)); }

  // All that was printed from the end of the last wait to the end of the text.
  std::string wait_for(const std::string& text) {
    wait_until("the terminal showed " + text, [&] {
      std::array<char, 4096> bytes{};
      unseen_.append(bytes.data(), std::max<ssize_t>(0, read(terminal_, bytes.data(), bytes.size())));
      return unseen_.find(text) != std::string::npos;
    });

    std::string seen = unseen_.substr(0, unseen_.find(text) + text.size());
    unseen_.erase(0, seen.size());
    return seen;
  }

  bool echoes() const {
    termios modes{};
    tcgetattr(terminal_, &modes);
    return (modes.c_lflag & ECHO) != 0;
  }

  // The prompt is drawn just before the terminal is put in the mode for editing.
  std::string wait_for_prompt(const std::string& prompt = "> ") {
    std::string seen = wait_for(prompt);
    wait_until("keys were read one by one", [&] { return !echoes(); });
    return seen;
  }

  ServerProcess server;
  Match match{server};
  const std::string anns_link = link_to(server, "me=" + match.ann.member_secret());
  User user;
  std::optional<Process> client;

 private:
  int terminal_ = posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC);
  std::string device_;
  std::string unseen_;
};

TEST_F(Keyboard, TabCompletesAnOrderAndListsWhatCanFollow) {
  start(anns_link);
  wait_for_prompt();

  press("pl\tfl\t\t");
  wait_for("Where in the set-up zone?");
  wait_for("> place Fleet ");
  press("6,25\r");
  wait_for("Fleet sets up");

  match.ann.catch_up();
  EXPECT_EQ(match.ann.update().view().pieces(3).at().x(), 600);
}

TEST_F(Keyboard, NewsComesAboveAHalfTypedLine) {
  start(anns_link);
  wait_for_prompt();
  press("say Grü");
  wait_for("Grü");

  match.bob.call(requests::say("Hello"));
  EXPECT_EQ(wait_for("> say Grü"), "\r\x1b[JBob says: Hello\r\n> say Grü");

  press("ße\r");
  wait_for("Ann says: Grüße");
}

TEST_F(Keyboard, EverythingFitsAndNoColorMeansNoColour) {
  start(anns_link);
  for (const std::string& line : lines_of(wait_for_prompt())) {
    EXPECT_LE(line.size(), 80 + 1) << line;
    EXPECT_THAT(line, Not(HasSubstr("\x1b")));
  }
}

TEST_F(Keyboard, ANewcomerIsAskedHisNameAndSeesColour) {
  start(user.invitations(server.club_link()).at(0), "");
  wait_for("Your name [Blue player]: ");
  press("Wally\r");

  const std::string opening = wait_for_prompt();
  EXPECT_THAT(opening, HasSubstr("\x1b[1;94mBlue\x1b[0m  Wally"));
}

TEST_F(Keyboard, TheOtherSidesLastOrderEndsTheGameInMidLine) {
  start(anns_link);
  wait_for_prompt();
  press("pla");

  ASSERT_EQ(user.run({"play", link_to(server, "me=" + match.bob.member_secret()), "--yes"}, "concede\n").status, 0);
  wait_for("The dice check out");
  EXPECT_EQ(client->wait(), 0);
  EXPECT_TRUE(echoes());
}

TEST_F(Keyboard, AnInterruptLeavesTheTerminalAsItWas) {
  start(anns_link);
  wait_for_prompt();

  EXPECT_EQ(client->stop(SIGINT), 128 + SIGINT);
  EXPECT_TRUE(echoes());
}

}  // namespace
}  // namespace sandtable::testing

#include <fcntl.h>
#include <gmock/gmock.h>
#include <google/protobuf/struct.pb.h>
#include <google/protobuf/util/json_util.h>
#include <unistd.h>

#include <csignal>
#include <fstream>
#include <sstream>

#include "support/patience.hpp"
#include "support/process.hpp"

namespace sandtable::testing {
namespace {

using ::testing::HasSubstr;

Finished run_simulate(const std::string& arguments) {
  std::vector<std::string> words{program("sandtable"), "simulate"};
  std::istringstream stream(arguments);
  for (std::string word; stream >> word;) {
    words.push_back(word);
  }
  return run_to_end(words);
}

TEST(SimulateCommand, PrintsJsonAndNoProgressBarIntoAFile) {
  const Finished run = run_simulate("patrol --games 6 --seed 7 --bots scripted,random --json");
  EXPECT_EQ(run.status, 0);
  EXPECT_EQ(run.errors, "");

  google::protobuf::Struct json;
  ASSERT_TRUE(google::protobuf::util::JsonStringToMessage(run.output, &json).ok());
  const auto number = [&](const char* name) { return json.fields().at(name).number_value(); };
  const auto& wins = json.fields().at("wins").list_value().values();

  ASSERT_EQ(wins.size(), 2);
  EXPECT_EQ(number("games"), 6);
  EXPECT_EQ(wins[0].number_value() + wins[1].number_value() + number("draws"), 6);
  EXPECT_GT(number("orders"), 6);
  EXPECT_GT(number("seconds"), 0);
}

TEST(SimulateCommand, PlaysAScenarioFileAndWritesEachFormatAsked) {
  const TempFolder folder;
  const std::string in = folder.path().string() + "/";
  std::filesystem::copy_file(SANDTABLE_TESTS_DIR "/../scenarios/patrol.toml", in + "mine.toml");

  const Finished run =
      run_simulate(in + "mine.toml --games 2 --sweep game.turns=1..2 --csv " + in + "a.csv --html " + in + "a.html");
  EXPECT_EQ(run.status, 0) << run.errors;
  EXPECT_THAT(run.output, HasSubstr("Side by side"));
  EXPECT_THAT(read_file(in + "a.csv"), HasSubstr(R"("mine","2",2,)"));
  EXPECT_THAT(read_file(in + "a.html"), HasSubstr("Where they fell"));
}

TEST(SimulateCommand, RefusesBadInputWithItsCause) {
  const std::pair<const char*, const char*> faults[] = {
      {"kril", "khril"},
      {"missing.toml", "missing.toml: It cannot be read"},
      {"khril --games 0", "--games takes a number from 1"},
      {"khril --seed -1", "--seed takes a whole number"},
      {"khril --threads 9999", "--threads takes a number from 1"},
      {"khril --bots scriptd", "scripted"},
      {"khril --bots random,random,random", "one for each side"},
      {"khril --preset revisd", "revised"},
      {"khril --rule rifle.chance=much", "rifle.chance"},
      {"khril --json --csv -", "Only one of"},
      {"khril --csv same --html same", "a file each"},
      {"khril --html no/such/folder.html", "no/such/folder.html cannot be written"},
  };
  for (const auto& [arguments, cause] : faults) {
    const Finished run = run_simulate(arguments);
    EXPECT_NE(run.status, 0) << arguments;
    EXPECT_THAT(run.errors, HasSubstr(cause)) << arguments;
    EXPECT_EQ(run.output, "") << arguments;
  }
}

TEST(SimulateCommand, LeavesTheDiskAloneWhenItRefuses) {
  const TempFolder folder;
  const std::string old = (folder.path() / "old.html").string();
  const std::string fresh = (folder.path() / "new.csv").string();
  std::ofstream(old) << "Last week's";

  EXPECT_NE(run_simulate("khril --bots nobody --html " + old + " --csv " + fresh).status, 0);
  EXPECT_EQ(read_file(old), "Last week's");
  EXPECT_FALSE(std::filesystem::exists(fresh));
}

TEST(SimulateCommand, DrawsABarOnATerminalAndReportsWhatItHasAtCtrlC) {
  const int screen = ::posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK);
  std::array<char, 256> name{};
  ASSERT_EQ(::unlockpt(screen), 0);
  ASSERT_EQ(::ptsname_r(screen, name.data(), name.size()), 0);

  Process run({"/bin/sh", "-c", R"(exec "$0" simulate patrol --games 1000000 --threads 1 2>"$1")", program("sandtable"),
               name.data()});
  std::string shown;
  wait_until("the bar is drawn", [&] {
    std::array<char, 256> bytes{};
    shown.append(bytes.data(), std::max<ssize_t>(::read(screen, bytes.data(), bytes.size()), 0));
    return shown.find(" of 1000000 games") != std::string::npos;
  });

  EXPECT_EQ(run.stop(SIGINT), 0);
  EXPECT_THAT(run.output(), HasSubstr("It was stopped early"));
  ::close(screen);
}

}  // namespace
}  // namespace sandtable::testing

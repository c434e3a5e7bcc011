#include <gmock/gmock.h>

#include <fstream>

#include "support/process.hpp"

namespace sandtable::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

class CheckCommand : public ::testing::Test {
 protected:
  std::string put(const std::string& name, const std::string& bytes) const {
    std::ofstream(folder_.path() / name, std::ios::binary) << bytes;
    return (folder_.path() / name).string();
  }

  static Finished check(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), {program("sandtable"), "check"});
    return run_to_end(arguments);
  }

 private:
  TempFolder folder_;
};

TEST_F(CheckCommand, SaysWhatAShippedScenarioHolds) {
  const Finished run = check({"khril"});
  EXPECT_EQ(run.status, 0) << run.errors;
  EXPECT_THAT(run.output, AllOf(HasSubstr("Blue has 9 men and Red has 9 men."), HasSubstr("No problems.")));
}

TEST_F(CheckCommand, ListsEveryErrorAndLooksForThePicture) {
  const std::string file = put("duel.txt", R"(title = "Duel\u001B[2J"
system = "fire-teams"
table = { width = 24, depth = 24, picture = "mill.jpg" }
side = [
  { name = "Blue", pieces = [{ name = "Fleet", weapon = "riffle", at = [2, 2] }] },
  { name = "Red", pieces = [{ name = "Adams", weapon = "smg", at = [30, 2] }] }]
)");

  const Finished run = check({file});
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(
      run.errors,
      AllOf(HasSubstr(file + ":5:57: The weapon of Fleet cannot be \"riffle\".\n  Did you mean rifle?"),
            HasSubstr(file + ":6:68: Adams stands off the table."),
            HasSubstr(file + ":3:45: The picture \"mill.jpg\" is not beside this file."), HasSubstr("has 4 errors.")));
  EXPECT_THAT(run.output + run.errors, Not(HasSubstr("\x1B")));

  put("mill.jpg", "not a picture");
  EXPECT_THAT(check({file}).errors, AllOf(HasSubstr(":3:45: "), Not(HasSubstr("is not beside"))));
}

TEST_F(CheckCommand, FindsTheSystemOfARoster) {
  const std::string file = put("men", "Side;Team;Name;Weapon\r\nBlue;1;Fleet;Pistol\r\nRed;1;Adams;Rifle\r\n");
  EXPECT_THAT(check({file, "--json"}).output, AllOf(HasSubstr(R"("system":"snap-shot")"), HasSubstr(R"("pieces":2)")));

  const Finished wrong = check({file, "--system", "fire-teams"});
  EXPECT_EQ(wrong.status, 1);
  EXPECT_THAT(wrong.errors, HasSubstr(file + ":2:"));
}

TEST_F(CheckCommand, CountsTheWallsOfAMap) {
  const Finished run = check({put("cellar.json", R"({"format": 0.3,
    "resolution": {"map_origin": {"x": 0, "y": 0}, "map_size": {"x": 10, "y": 10}, "pixels_per_grid": 10},
    "line_of_sight": [[{"x": 1, "y": 1}, {"x": 5, "y": 1}, {"x": 5, "y": 5}], [{"x": 40, "y": 1}, {"x": 45, "y": 1}]],
    "portals": [{"bounds": [{"x": 5, "y": 5}, {"x": 5, "y": 6}], "closed": true}]})"),
                              "--json"});
  EXPECT_EQ(run.status, 0) << run.errors;
  EXPECT_THAT(run.output, AllOf(HasSubstr(R"("walls":2)"), HasSubstr(R"("doors":1)"), HasSubstr(R"("dropped":1)")));
}

}  // namespace
}  // namespace sandtable::testing

#include "tests/terminal/user.hpp"

namespace sandtable::testing {
namespace {

class TypedInvasion : public ::testing::Test {
 protected:
  // What the client prints when the side types these lines.
  std::string type(int side, const std::string& input) const {
    const Finished finished = user.run({"play", links.at(side), "--yes"}, input);
    EXPECT_EQ(finished.status, 0) << finished.errors;
    return finished.output;
  }

  // Grey 1 has landed on Brown 1, and Brown may fire.
  void make_contact() const {
    type(0, "play regroup\ndone\n");
    type(1, "play regroup\ncome-out shell\ndone\n");
    type(0, "play assault\nland Shell Beach\ndone\n");
  }

  ServerProcess server;
  User user;
  std::vector<std::string> links = user.invitations(server.club_link(), {"invasion"});
};

TEST_F(TypedInvasion, ShowsTheHandAndListsTheAreas) {
  const std::string output = type(0, "play push\nland shell\nareas\nareas west\nmap\n");
  EXPECT_THAT(output, HasSubstr("Move  Enemy fires  Own fire  Rally men  Figures off\n  Assault     4     4  "));
  EXPECT_THAT(output, ::testing::ContainsRegex("2  Shell Beach +beach, HQ destroyed  Grey 1 +1 4 5\n"));
  EXPECT_THAT(output, ::testing::ContainsRegex("is next to\n +2  Shell Beach"));
  EXPECT_THAT(output, HasSubstr("Crossroads (HQ)"));
}

TEST_F(TypedInvasion, MarksTheRowBeforeAShotAndTheBoxAfterIt) {
  make_contact();
  EXPECT_THAT(type(1, "? fire Grey 1\n"), HasSubstr(">  60+  2/2/2  1/2/1  1/1/1  0/1/0\n"));
  EXPECT_THAT(type(1, "fire Grey 1\n"), ::testing::ContainsRegex(">  60\\+ .*\\[[0-2/]{5}\\]"));
}

TEST_F(TypedInvasion, ShowsTheBattleBoardAndPlaysAMelee) {
  make_contact();
  type(1, "done\n");

  const std::string dealt = type(0, "done\nauto\n");
  EXPECT_THAT(dealt, HasSubstr("o o o o   25    o o o o\n"));
  EXPECT_THAT(dealt, ::testing::ContainsRegex("Grey holds 9: +\\[[1-9]\\]"));
  EXPECT_THAT(dealt, ::testing::ContainsRegex("Brown holds 9: +\\[\\?\\]"));
  EXPECT_THAT(type(1, "auto\n"), HasSubstr("loses the melee"));
}

}  // namespace
}  // namespace sandtable::testing

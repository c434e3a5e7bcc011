#include <fstream>

#include "support/match.hpp"
#include "tests/terminal/user.hpp"

namespace sandtable::testing {
namespace {

namespace fs = std::filesystem;

class Joining : public ::testing::Test {
 protected:
  static std::string personal_link(const Finished& played) { return lines_of(played.errors).at(1); }

  // Its errors, which must be all that it prints.
  std::string failure(const std::vector<std::string>& arguments) const {
    const Finished finished = user.run(arguments);
    EXPECT_NE(finished.status, 0);
    EXPECT_EQ(finished.output, "");
    return finished.errors;
  }

  ServerProcess server;
  User user;
  std::vector<std::string> links = user.invitations(server.club_link());
};

TEST_F(Joining, TheSameCommandResumesTheSeat) {
  const Finished first = user.run({"play", links.at(1), "--name", "Zoë"});
  const Finished again = user.run({"play", links.at(1)});

  EXPECT_EQ(again.status, 0);
  EXPECT_THAT(again.output, HasSubstr("You command Red."));
  EXPECT_THAT(again.output, HasSubstr("Zoë"));
  EXPECT_EQ(personal_link(first), personal_link(again));
}

TEST_F(Joining, OnlyTheOwnerCanReadWhatIsSaved) {
  EXPECT_THAT(user.run({"play", links.at(0)}).output, HasSubstr("Blue player"));

  int files = 0;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(user.state.path())) {
    EXPECT_EQ(entry.status().permissions() & ~fs::perms::owner_all, fs::perms::none) << entry;
    files += entry.is_regular_file() ? 1 : 0;
  }
  EXPECT_EQ(files, 2);
}

TEST_F(Joining, OneUsersClientsStartedTogetherMakeAMemberForEachInvitation) {
  const auto blue = user.start({"play", links.at(0)});
  const auto blue_again = user.start({"play", links.at(0)});
  const auto red = user.start({"play", links.at(1)});

  EXPECT_THAT(blue->wait_for_output("Tab completes"), HasSubstr("You command Blue."));
  EXPECT_THAT(blue_again->wait_for_output("Tab completes"), HasSubstr("You command Blue."));
  EXPECT_THAT(red->wait_for_output("Tab completes"), HasSubstr("You command Red."));
  EXPECT_EQ(blue->errors(), blue_again->errors());
  EXPECT_NE(blue->errors(), red->errors());
}

TEST_F(Joining, ThePersonalLinkOpensTheSeatElsewhere) {
  const std::string link = personal_link(user.run({"play", links.at(1)}));

  const Finished elsewhere = User().run({"play", link, "--name", "Renamed"});
  EXPECT_THAT(elsewhere.output, HasSubstr("You command Red."));
  EXPECT_THAT(elsewhere.output, HasSubstr("Renamed"));
}

TEST_F(Joining, APersonalLinkWithTwoGamesAsksWhich) {
  Match match(server);
  const std::string solo =
      match.ann.call(requests::create_game(server.club_secret(), {0, 1})).invitations().game().id();
  const std::string link = link_to(server, "me=" + match.ann.member_secret());

  EXPECT_THAT(failure({"play", link}), ::testing::AllOf(HasSubstr(match.game), HasSubstr(solo)));
  EXPECT_THAT(failure({"play", link, "--game", "?"}), HasSubstr("You have no game \"?\"."));
  EXPECT_THAT(user.run({"play", link, "--game=" + solo}).output, HasSubstr("You command Blue and Red."));
}

TEST_F(Joining, AnOnlookerWatchesAndIsOfferedNothing) {
  Match match(server);
  const auto invited = match.ann.call(requests::reinvite(match.game, std::nullopt)).invitations();

  const Finished watched = user.run({"play", link_to(server, "watch=" + invited.invitations(0).secret())}, "orders\n");
  EXPECT_THAT(watched.output, HasSubstr("You are looking on."));
  EXPECT_THAT(watched.output, HasSubstr("No order is on offer now."));
}

TEST_F(Joining, AWrongOrSpentLinkGetsTheServersSentence) {
  ASSERT_EQ(User().run({"play", links.at(0)}).status, 0);

  EXPECT_THAT(failure({"play", links.at(0), "--random"}), HasSubstr("This invitation has already been used."));
  EXPECT_THAT(failure({"play", links.at(1) + "x"}), HasSubstr("This link is not one that the club knows."));
  EXPECT_THAT(failure({"play", link_to(server, "me=wrong")}),
              HasSubstr("personal link is not one that the club knows"));
  EXPECT_THAT(failure({"new", server.club_link() + "x", "khril"}), HasSubstr("club link"));
  EXPECT_TRUE(fs::is_empty(user.state.path()));
}

TEST_F(Joining, ALinkOfTheWrongKindIsExplained) {
  EXPECT_THAT(failure({"play", server.club_link()}), HasSubstr("That is the club link."));
  EXPECT_THAT(failure({"new", links.at(0), "khril"}), HasSubstr("That is not the club link"));
}

TEST_F(Joining, AServerThatIsNotThereIsAnError) {
  server.kill();
  EXPECT_THAT(failure({"play", links.at(0), "--random"}), HasSubstr("Cannot reach 127.0.0.1:"));
  EXPECT_THAT(failure({"new", server.club_link(), "khril"}), HasSubstr("Cannot reach 127.0.0.1:"));
}

TEST_F(Joining, AnInvitationIsNotSpentIfTheSeatCannotBeSaved) {
  std::ofstream(user.state.path() / "sandtable") << "in the way";
  EXPECT_THAT(failure({"play", links.at(0)}), HasSubstr("Cannot save to"));
  EXPECT_THAT(failure({"play", links.at(0), "--name", "a\tb"}), HasSubstr("A name cannot hold"));

  EXPECT_EQ(User().run({"play", links.at(0)}).status, 0);
}

TEST_F(Joining, APersonalLinkNeedsNowhereToSave) {
  const std::string link = personal_link(User().run({"play", links.at(0)}));
  const Finished played = run_to_end({program("sandtable-client"), "play", link}, {"XDG_STATE_HOME=", "HOME="});

  EXPECT_EQ(played.status, 0);
  EXPECT_THAT(played.errors, HasSubstr("There is nowhere to save to."));
}

TEST_F(Joining, NewPassesOnThePresetAndHouseRules) {
  links = user.invitations(server.club_link(), {"--rule", "game.turns=3", "khril", "--preset", "revised"});

  const std::string opening = user.run({"play", links.at(0)}).output;
  EXPECT_THAT(opening, HasSubstr("Turns in the game: 3 (book: 8)"));
  EXPECT_THAT(opening, HasSubstr("Rifle: basic chance: 60 (book: 80)"));
}

TEST_F(Joining, NewNamesWhatIsWrong) {
  EXPECT_THAT(failure({"new", server.club_link(), "kril"}), HasSubstr("Did you mean khril?"));
  EXPECT_THAT(failure({"new", server.club_link(), "khril", "--rule", "turns"}), HasSubstr("--rule takes NAME=VALUE"));
  EXPECT_THAT(failure({"new", server.club_link(), "khril", "--rule", "game.turns=0"}), HasSubstr("game.turns"));
}

TEST_F(Joining, ASeedHashThatDiffersFromTheFirstSeenFailsTheDice) {
  const std::string link = personal_link(User().run({"play", links.at(0)}));
  ASSERT_EQ(user.run({"play", link}).status, 0);
  std::ofstream(fs::directory_iterator(user.state.path() / "sandtable")->path()) << "another hash";

  const Finished finished = user.run({"play", link, "--yes"}, "concede\n");
  EXPECT_EQ(finished.status, 1);
  EXPECT_EQ(finished.errors, "The dice do not check out. The seed is not the one whose hash was published.\n");
}

}  // namespace
}  // namespace sandtable::testing

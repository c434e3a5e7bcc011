#include <csignal>

#include "support/match.hpp"
#include "support/patience.hpp"
#include "tests/terminal/user.hpp"

namespace sandtable::testing {
namespace {

class RandomPlay : public ::testing::Test {
 protected:
  ServerProcess server;
  User user;
};

TEST_F(RandomPlay, TwoClientsFinishEveryScenarioThatTheServerLists) {
  const wire::Lobby lobby = Client(server).call(requests::list_games()).lobby();
  ASSERT_GT(lobby.scenarios_size(), 0);

  for (const wire::ScenarioInfo& scenario : lobby.scenarios()) {
    SCOPED_TRACE(scenario.name());
    const auto links = user.invitations(server.club_link(), {scenario.name()});
    const auto first = user.start({"play", links.at(0), "--random", "--seed", "1"});
    const auto second = user.start({"play", links.at(1), "--random", "--seed", "2"});

    EXPECT_EQ(expect_finish(*first), expect_finish(*second));
    EXPECT_THAT(first->output(), HasSubstr("You command " + scenario.sides(0).name() + ".\n"));
    EXPECT_THAT(second->output(), HasSubstr("You command " + scenario.sides(1).name() + ".\n"));
  }
}

TEST_F(RandomPlay, AGameThatIsOverEndsTheClientAtOnce) {
  const auto links = user.invitations(server.club_link());
  ASSERT_EQ(user.run({"play", links.at(0)}, "concede\ny\n").status, 0);

  EXPECT_THAT(expect_finish(*user.start({"play", links.at(1), "--random"})), HasSubstr("Red wins"));
}

TEST_F(RandomPlay, BothGoOnByThemselvesAfterTheServerIsKilled) {
  Match match(server);
  match.play_until([&] { return match.ann.update().view().stage().starts_with("Turn 2"); });
  const auto start = [&](const Client& player) {
    auto client = user.start({"play", link_to(server, "me=" + player.member_secret()), "--random"});
    client->wait_for_output("You command");
    return client;
  };

  // Holding one player still keeps the game from ending before the kill.
  const auto red = start(match.bob);
  ::kill(red->id(), SIGSTOP);
  const auto blue = start(match.ann);
  server.kill();
  ::kill(red->id(), SIGCONT);

  wait_until("both had noticed", [&] { return !blue->errors().empty() && !red->errors().empty(); });
  server.start();

  EXPECT_EQ(expect_finish(*blue), expect_finish(*red));
  for (const Process* client : {blue.get(), red.get()}) {
    EXPECT_THAT(lines_of(client->errors()), ::testing::ElementsAre(HasSubstr("Trying again"), "Connected again."));
    EXPECT_THAT(lines_of(client->output()), ::testing::Contains("== Turn 3 of 8 ==").Times(1));
  }
}

}  // namespace
}  // namespace sandtable::testing

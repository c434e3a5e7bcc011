#include <fmt/format.h>

#include "support/match.hpp"
#include "support/patience.hpp"
#include "tests/terminal/user.hpp"

namespace sandtable::testing {
namespace {

using ::testing::AllOf;
using ::testing::ContainsRegex;
using ::testing::ElementsAre;
using ::testing::SizeIs;

// Types a line, and waits for something new in the same client's output.
void expect_answer(Process& client, const std::string& line, const std::string& answer) {
  const std::size_t before = client.output().size();
  client.type(line + "\n");
  wait_until(fmt::format("\"{}\" led to \"{}\"", line, answer),
             [&] { return client.output().find(answer, before) != std::string::npos; });
}

void expect_refusal(Process& client, const std::string& line, const std::string& cause) {
  const std::size_t before = client.errors().size();
  client.type(line + "\n");
  wait_until(fmt::format("\"{}\" was refused", line), [&] { return client.errors().size() > before; });
  EXPECT_THAT(client.errors().substr(before), HasSubstr(cause)) << line;
}

class ClubNight : public ::testing::Test {
 protected:
  std::unique_ptr<Process> sit(const std::string& link, const std::string& name) const {
    auto client = user.start({"play", link, "--name", name, "--yes"});
    client->wait_for_output("Tab completes");
    return client;
  }

  std::unique_ptr<Process> play_at_random(const std::string& link) const {
    return user.start({"play", link, "--random"});
  }

  ServerProcess server;
  User user;
};

class Umpired : public ClubNight {
 protected:
  explicit Umpired(const std::string& scenario = "khril")
      : links(user.invitations(server.club_link(), {scenario, "--umpire"})) {}

  std::vector<std::string> links;
  std::unique_ptr<Process> ann = sit(links.at(0), "Ann");
  std::unique_ptr<Process> bob = sit(links.at(1), "Bob");
  std::unique_ptr<Process> umpire = sit(links.at(2), "Wally");
};

class UmpiredIsland : public Umpired {
 protected:
  UmpiredIsland() : Umpired("invasion") {}
};

TEST_F(ClubNight, NewPrintsOnlyLinksOnStandardOutputAndSaysWhoseTheyAre) {
  const Finished plain = user.run({"new", server.club_link(), "khril"});
  EXPECT_THAT(lines_of(plain.output), SizeIs(2));
  EXPECT_EQ(plain.errors, "");

  const Finished night = user.run(
      {"new", server.club_link(), "khril", "--umpire", "--seat", "2=scripted", "--seat", "blue", "--seat", "Blue"});
  EXPECT_THAT(lines_of(night.output), AllOf(SizeIs(3), ::testing::Each(ContainsRegex("^http[^ ]*#join=[^ ]*$"))));
  EXPECT_THAT(lines_of(night.errors), ElementsAre(HasSubstr("Blue, Team"), HasSubstr("Blue, Team"), "Umpire:"));
}

TEST_F(ClubNight, NewNamesWhatIsWrongWithASeat) {
  const auto errors_of = [&](const std::string& scenario, const std::string& seat) {
    const Finished refused = user.run({"new", server.club_link(), scenario, "--seat", seat});
    EXPECT_NE(refused.status, 0);
    EXPECT_EQ(refused.output, "");
    return refused.errors;
  };

  EXPECT_THAT(errors_of("khril", "Green"), HasSubstr("Blue or Red"));
  EXPECT_THAT(errors_of("khril", "Red=clever"), HasSubstr("clever"));
  EXPECT_THAT(errors_of("khril", "Red="), HasSubstr("A bot's name"));
  EXPECT_THAT(errors_of("khirl", "Red"), HasSubstr("Did you mean khril?"));
}

TEST_F(ClubNight, RandomClientsFinishAGameWithTwoSeatsASide) {
  for (const std::string scenario : {"patrol", "invasion"}) {
    const auto links = user.invitations(server.club_link(), {scenario, "--rule", "game.turns=2", "--seat", "1",
                                                             "--seat", "1", "--seat", "2", "--seat", "2"});
    ASSERT_THAT(links, SizeIs(4));

    std::vector<std::unique_ptr<Process>> players(links.size());
    std::ranges::transform(links, players.begin(), [&](const std::string& link) { return play_at_random(link); });
    const std::string result = expect_finish(*players.front());
    for (const auto& player : players) {
      EXPECT_EQ(expect_finish(*player), result) << scenario;
    }
  }
}

TEST_F(ClubNight, ARandomClientFinishesAGameAgainstABot) {
  const auto links =
      user.invitations(server.club_link(), {"khril", "--seat", "Red=scripted", "--rule", "game.turns=2"});
  ASSERT_THAT(links, SizeIs(1));

  EXPECT_THAT(expect_finish(*play_at_random(links.front())), HasSubstr("Result: "));
}

TEST_F(Umpired, APlayerChangesThePaceAndTakesAHoliday) {
  expect_answer(*ann, "pace correspondence 3", "Blue's move is due by");
  bob->wait_for_output("Ann changes the game to correspondence");
  expect_refusal(*ann, "chase move", "Red's time has not run out");

  expect_refusal(*bob, "holiday 4000000", "42 days at most");
  expect_answer(*bob, "holiday 10", "Your deadlines stand still until");
  ann->wait_for_output("after a holiday until");
  expect_answer(*bob, "holiday end", "You are not on holiday.");
  expect_answer(*bob, "pace live", "Bob changes the game to live");
}

TEST_F(ClubNight, ARandomClientSitsOutAPause) {
  const auto links = user.invitations(server.club_link(), {"khril", "--umpire", "--rule", "game.turns=1"});
  const auto umpire = sit(links.at(2), "Wally");
  expect_answer(*umpire, "umpire pause because tea", "The game is paused: tea");

  const auto blue = play_at_random(links.at(0));
  const auto red = play_at_random(links.at(1));
  blue->wait_for_output("The game is paused: tea");
  umpire->type("umpire resume\n");

  EXPECT_EQ(expect_finish(*blue), expect_finish(*red));
}

TEST_F(ClubNight, ASeatPassesToALatecomerAndToABotAndComesBack) {
  const auto links = user.invitations(server.club_link(), {"khril", "--seat", "Blue", "--seat", "Blue"});
  const auto ann = sit(links.at(0), "Ann");
  EXPECT_THAT(ann->output(), AllOf(HasSubstr("You command Blue's Team"), ContainsRegex("1 +Blue +Ann +online")));

  expect_answer(*ann, "seat 1 random", "You are looking on.");
  expect_answer(*ann, "who", "the computer");
  expect_answer(*ann, "seat 1 me", "You command Blue's Team");
  expect_refusal(*ann, "seat 9 me", "There is no seat 9.");

  expect_answer(*ann, "seat 1 latecomer", "#join=");
  const std::string output = ann->output();
  const auto cleo = sit(lines_of(output.substr(output.rfind("http://"))).front(), "Cleo");
  EXPECT_THAT(cleo->output(), ContainsRegex("1 +Blue +Cleo +online"));
}

TEST_F(ClubNight, ASuggestionIsGivenOnlyIfItIsTaken) {
  const auto links = user.invitations(server.club_link());

  EXPECT_THAT(user.run({"play", links.at(0)}, "suggest\nn\n").output,
              AllOf(HasSubstr("The computer suggests: "), Not(HasSubstr("Blue is ready"))));
  EXPECT_THAT(user.run({"play", links.at(0)}, "suggest\ny\n").output, ContainsRegex("suggests: ready.*Blue is ready"));
}

TEST_F(ClubNight, PlayersAgreeOnARewindAndRefuseAnother) {
  const auto links = user.invitations(server.club_link());
  const auto ann = sit(links.at(0), "Ann");
  const auto bob = sit(links.at(1), "Bob");
  expect_answer(*ann, "place Fleet 6,25", "Fleet sets up");
  expect_refusal(*bob, "vote yes", "Nothing is proposed.");

  expect_answer(*ann, "propose rewind 1", "Waiting for Bob to agree.");
  bob->wait_for_output("vote yes");
  bob->type("vote no\n");
  expect_answer(*bob, "look Fleet", "Fleet (Blue) 6,25");

  expect_answer(*ann, "propose rewind 1\nwho", "Waiting for Bob to agree.");
  expect_answer(*bob, "who", "vote yes");
  expect_answer(*bob, "vote yes\ntimeline", "Fleet sets up in the open [undone]");
}

TEST_F(ClubNight, AnAbsentPlayerIsReplacedByAgreement) {
  const auto links = user.invitations(server.club_link());
  const auto ann = sit(links.at(0), "Ann");
  const auto bob = sit(links.at(1), "Bob");
  ann->wait_for_output("Bob (Red) is online.");
  bob->end_input();
  ann->wait_for_output("Bob (Red) is away.");

  expect_answer(*ann, "propose replace 2 scripted\nwho", "the computer  scripted");
}

TEST_F(Umpired, EachChannelReachesOnlyItsOwn) {
  expect_answer(*ann, "tell blue left flank", "Ann says to Blue: left flank");
  expect_answer(*ann, "tell umpire a question", "Ann says to the umpire: a question");
  expect_answer(*umpire, "tell Ann an answer", "Wally (umpire) says to Ann alone: an answer");
  expect_refusal(*bob, "tell blue boo", "");
  ann->type("say good luck\n");

  const auto all_of_it = AllOf(HasSubstr("left flank"), HasSubstr("a question"), HasSubstr("an answer"));
  EXPECT_THAT(ann->wait_for_output("Ann says: good luck"), all_of_it);
  EXPECT_THAT(umpire->wait_for_output("Ann says: good luck"), AllOf(all_of_it, Not(HasSubstr("boo\n"))));
  EXPECT_THAT(bob->wait_for_output("Ann says: good luck"), Not(ContainsRegex("flank|question|an answer")));
}

TEST_F(Umpired, HeEditsPiecesAndRulesAndRewinds) {
  expect_answer(*umpire, "umpire fields Fleet", "ce=100");
  expect_answer(*umpire, "umpire set Fleet ce=40 because a sniper", "Reason: a sniper");
  expect_answer(*umpire, "umpire move Fleet 6,25", "The umpire moves Fleet");
  expect_answer(*umpire, "umpire add Red 60,30 \"name=Big Tom\"", "The umpire adds Big Tom");
  expect_answer(*umpire, "umpire remove Mohl", "The umpire removes Mohl");
  expect_answer(*umpire, "umpire rule rifle.chance=60 because too deadly", "80 to 60");
  expect_answer(*umpire, "ready Blue because Ann is making tea", "Reason: Ann is making tea");

  EXPECT_THAT(lines_of(bob->wait_for_output("making tea")), ::testing::Contains("      Reason: a sniper").Times(1));
  expect_answer(*bob, "house", ": 60 (book: 80)");

  expect_answer(*umpire, "umpire rewind 1\ntimeline", "The umpire removes Mohl [undone]");
  expect_answer(*umpire, "umpire fields Fleet", "ce=100");
}

TEST_F(Umpired, ABadActIsRefusedWithItsCause) {
  expect_refusal(*ann, "umpire pause", "umpire");
  expect_refusal(*ann, "umpire eyes red", "Only the umpire");
  expect_refusal(*umpire, "umpire set Fleet ce=900", "100");
  expect_refusal(*umpire, "umpire set Fleet cee=9", "Did you mean ce?");
  expect_refusal(*umpire, "umpire move Fleet 900,900", "off the table");
  expect_refusal(*umpire, "umpire move Fleet", "Where is it to stand?");
  expect_refusal(*umpire, "umpire pause for tea", "\"for\" is more than that command takes.");
  expect_refusal(*umpire, "umpire roll six", "2d6");
  expect_refusal(*umpire, "umpire clock soon", "whole number");
  expect_refusal(*umpire, "umpire enter 5", "No die is waited for.");
  expect_refusal(*umpire, "umpire puase", "Did you mean pause?");
}

TEST_F(Umpired, HeRollsTimesAndEndsTheGame) {
  expect_answer(*umpire, "umpire roll 2d6", "The umpire rolls");
  expect_answer(*umpire, "umpire clock 600 bot", "Each go has 600 seconds, and then the computer");
  expect_answer(*umpire, "umpire eyes Red", "see only what Red does");
  expect_answer(*umpire, "umpire eyes all", "see everything");
  umpire->type("umpire end Red because it is late\n");

  EXPECT_THAT(expect_finish(*ann), HasSubstr("Red wins"));
}

TEST_F(Umpired, AnOrderWaitsForHisRealDice) {
  expect_answer(*umpire, "umpire dice real\nready Blue", "Blue is ready");
  expect_answer(*umpire, "ready", "Type \"umpire enter\"");
  ann->wait_for_output("Waiting for the umpire's dice");

  expect_answer(*umpire, "umpire enter 1\numpire dice server", "== Turn 1");
  umpire->type("umpire end draw\n");
  EXPECT_EQ(ann->wait(), 0);
  EXPECT_THAT(ann->output(), HasSubstr("1 roll was made on a real table"));
}

TEST_F(UmpiredIsland, HePlacesDivisionsInAreas) {
  expect_answer(*umpire, "umpire move Grey 1 Shell Beach", "Now at Shell Beach");
  expect_answer(*umpire, "umpire move Grey 1 off", "In reserve");
}

TEST_F(ClubNight, MarkupStaysTextAndControlCharactersAreRefused) {
  const std::string name = "<b>{0}%s%n\\e[31m";
  const std::string words = "$(id) `id` {} %s <script>\\033[2J";
  const auto links = user.invitations(server.club_link(), {"khril", "--umpire"});
  const auto ann = sit(links.at(0), "Ann");
  const auto umpire = sit(links.at(2), name);

  for (const std::string command : {"say ", "tell Blue ", "umpire pause because ", "umpire set Fleet name="}) {
    expect_refusal(*umpire, command + "a\x1b[2Jb", "control character");
    expect_refusal(*umpire,
                   command +
                       "a\xc2\x9b"
                       "2Jb",
                   "control character");
  }
  EXPECT_NE(user.run({"play", links.at(1), "--name", "a\x1b]0;b\x07"}).status, 0);

  umpire->type(fmt::format("umpire set Fleet name={0}\numpire pause because {1}\nsay {1}\n", name, words));
  ann->wait_for_output(name + " (Umpire) is online.");
  ann->wait_for_output(" says: " + words);
  ann->wait_for_output("The game is paused: " + words);
  expect_answer(*ann, "sheets", name);

  EXPECT_THAT(ann->output() + umpire->output() + umpire->errors(),
              AllOf(Not(HasSubstr("\x1b")), Not(HasSubstr("\xc2\x9b"))));
}

}  // namespace
}  // namespace sandtable::testing

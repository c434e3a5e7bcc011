#include <fmt/format.h>

#include <csignal>

#include "common/length.hpp"
#include "support/match.hpp"
#include "tests/terminal/user.hpp"

namespace sandtable::testing {
namespace {

using ::testing::ContainsRegex;

const wire::Piece& piece_of(std::uint32_t id, const Client& player) {
  return *std::ranges::find(player.update().view().pieces(), id, &wire::Piece::id);
}

// Both sides walk towards the middle of the table until someone can fire. That order is not given.
Match::Move close_in_for_a_shot(Match& match) {
  const auto from_middle = [](const wire::Point& point) { return distance(from_wire(point), {36 * inch, 24 * inch}); };

  while (true) {
    Match::Move move = match.pick_move();
    const wire::Order& order = move.order;
    if (order.verb() == "fire") {
      return move;
    }

    const bool closes_in = order.verb() == "move" && from_middle(order.answers(0).point()) <
                                                         from_middle(piece_of(order.piece(), *move.player).at());
    if (closes_in || order.piece() == 0) {
      match.play(move);
    }
  }
}

class TypedPlay : public ::testing::Test {
 protected:
  std::string link_of(const Client& player) const { return link_to(server, "me=" + player.member_secret()); }

  // What the client prints from its first command on.
  Finished type(const Client& player, const std::string& input) const {
    Finished finished = user.run({"play", link_of(player)}, input);
    finished.output.erase(0, finished.output.find("\n> "));
    return finished;
  }

  ServerProcess server;
  User user;
};

TEST_F(TypedPlay, TwoScriptsPlayAGameToItsResult) {
  const auto links = user.invitations(server.club_link(), {"khril", "--rule", "game.turns=1"});
  const auto blue = user.start({"play", links.at(0), "--yes"});
  const auto red = user.start({"play", links.at(1), "--yes"});

  std::string passes;
  for (int go = 0; go < 6; ++go) {
    passes += "wait\ndone\n";
  }
  blue->type("place fleet 6, 25\nready\n" + passes);
  red->type("wait\nready\n" + passes);

  EXPECT_EQ(expect_finish(*blue), expect_finish(*red));
  EXPECT_THAT(blue->output(), HasSubstr("* Fleet sets up"));
  EXPECT_THAT(blue->output(), HasSubstr("== Turn 1"));
  EXPECT_EQ(lines_of(blue->errors()).size(), 2) << blue->errors();
}

TEST_F(TypedPlay, AShotIsListedPreviewedConfirmedAndExplained) {
  Match match(server, {setting("game.turns", "50")});
  const auto [player, order] = close_in_for_a_shot(match);
  const std::string firer = piece_of(order.piece(), *player).name();
  const std::string target = piece_of(order.answers(0).piece(), *player).name();
  const std::uint32_t before = player->update().number();

  const std::string shot = fmt::format("fire {} {} 1\n", firer, target);
  EXPECT_THAT(type(*player, "fire " + firer + "\n").output, ContainsRegex("Fire at whom.*" + target + " +[0-9]+%"));
  EXPECT_THAT(type(*player, "? " + shot).output, ContainsRegex("1 round +\\+3\n +Chance to hit +[0-9]+%\n +Odds: "));
  EXPECT_THAT(type(*player, shot + "n\n").output, HasSubstr("The order was not given."));
  EXPECT_THAT(type(*player, shot + "who\n").output, ContainsRegex("The order was not given.*Ann"));
  EXPECT_THAT(type(*player, shot).output, HasSubstr("The order was not given."));
  player->catch_up();
  ASSERT_EQ(player->update().number(), before);

  EXPECT_THAT(
      type(*player, shot + "y\n").output,
      ContainsRegex(fmt::format(R"({} (hits|misses) {} \(Needed [^)]*rolled [0-9]+\).*1 round \+3)", firer, target)));
}

TEST_F(TypedPlay, ARefusedOrderGivesItsReasonAndTheScriptGoesOn) {
  const Match match(server);
  const Finished played =
      type(match.ann, "place Fleet 40,40\nplace Flet 1,2\nplcae\nundo\nplace Fleet 6,25\nundo\nlog\n");

  EXPECT_EQ(played.status, 0);
  EXPECT_THAT(lines_of(played.errors),
              ::testing::ElementsAre("That is outside your set-up zone.", HasSubstr("Did you mean Fleet?"),
                                     HasSubstr("Did you mean place?"), ::testing::_));
  EXPECT_THAT(played.output, ContainsRegex("Fleet sets up[^\n]*\\[undone\\]"));
}

TEST_F(TypedPlay, EachCommandShowsItsPartOfTheGame) {
  const Match match(server, {setting("rifle.chance", "77")});

  EXPECT_THAT(type(match.ann, "orders\n").output, ContainsRegex("To act: +Archer +Brandt.*place +Place +any of them"));
  EXPECT_THAT(type(match.ann, "map Fleet\n").output, ::testing::AllOf(HasSubstr("F Fleet"), Not(HasSubstr("Adams"))));
  EXPECT_THAT(type(match.ann, "sheets\n").output, ContainsRegex("Mohl[^\n]*LMG 50/50"));
  EXPECT_THAT(type(match.ann, "cards\n").output, HasSubstr("[11, in deck]"));
  EXPECT_THAT(type(match.ann, "look fleet\n").output, HasSubstr("Fleet sees"));
  EXPECT_THAT(type(match.ann, "range 1,1 4,5\n").output, HasSubstr("5 in, on a bearing of 143."));
  EXPECT_THAT(type(match.ann, "who\n").output, ContainsRegex("Red +Bob +online"));
  EXPECT_THAT(type(match.ann, "rules\n").output, HasSubstr("77 (house rule; the book has 80)"));
  EXPECT_THAT(type(match.ann, "help\n").output, HasSubstr("range PLACE PLACE"));
  EXPECT_EQ(type(match.ann, "quit\nwho\n").output, "\n> quit\n");
  EXPECT_EQ(type(match.ann, "exit\nwho\n").output, "\n> exit\n");
}

TEST_F(TypedPlay, WhatHappenedWhileTheLineWasDownIsToldOnce) {
  Match match(server);
  const auto client = user.start({"play", link_of(match.ann)});
  client->wait_for_output("Tab completes");

  ::kill(client->id(), SIGSTOP);
  server.kill();
  server.start();
  match.ann.reconnect();
  match.bob.reconnect();
  match.play_until([&] { return !match.ann.update().view().setting_up(); });
  match.bob.call(requests::say("Are you there?"));
  ::kill(client->id(), SIGCONT);

  EXPECT_THAT(lines_of(client->wait_for_output("Bob says: Are you there?")),
              ::testing::Contains("  * Red is ready").Times(1));
}

}  // namespace
}  // namespace sandtable::testing

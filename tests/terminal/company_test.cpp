#include "client/terminal/draw/company.hpp"

#include <gmock/gmock.h>

#include "client/terminal/draw/log.hpp"
#include "client/terminal/draw/map.hpp"
#include "client/terminal/draw/proceedings.hpp"
#include "tests/common/from_text.hpp"
#include "tests/terminal/texts.hpp"

namespace sandtable::terminal {
namespace {

Game game_with(const std::string& company) {
  Game game;
  game.scenario = from_text<wire::ScenarioInfo>(R"(sides { name: "Blue" } sides { name: "Red" })");
  game.company = from_text<wire::Company>(company);
  game.now.mutable_view()->add_waiting_for(0);
  return game;
}

TEST(Company, SaysWhoSitsWhereAndWhoIsWaitedFor) {
  Game game = game_with(R"(
    seats { id: 0 name: "Team 1" holder { name: "Ann" } online: true leader: true waited_for: true }
    seats { id: 1 name: "Team 2" waited_for: true }
    seats { id: 2 side: 1 name: "All" bot: "search" leader: true waited_for: true }
    seats { id: 3 umpire: true holder { name: "Wally" } })");
  game.own_seats = {0};

  EXPECT_THAT(text_of(draw_company(game)), ::testing::MatchesRegex(R"(
 +1 +Blue +Ann +online +Team 1 \(leader\) +to play
 +2 +Blue +nobody yet +Team 2 +to play
 +3 +Red +the computer +search *
 +4 +Umpire +Wally +away *)"));
  EXPECT_EQ(text_of(draw_awaited(game)), "\nWaiting for Ann and someone to take seat 2.");
  EXPECT_EQ(draw_own_part(game).text(), "You command Blue's Team 1.");
}

TEST(Company, EachChatChannelCountsItsOwnLines) {
  Game game;
  for (const char* line : {R"(number: 2 text: "table")", R"(number: 1 channel: CHANNEL_SIDE text: "side")",
                           R"(number: 1 channel: CHANNEL_SIDE channel_side: 1 text: "other side")",
                           R"(number: 1 channel: CHANNEL_SIDE text: "again")"}) {
    game.learn(from_text<wire::ChatLine>(line));
  }

  EXPECT_EQ(game.chat.size(), 3);
  EXPECT_EQ(game.last_chat(), 2);
}

TEST(Company, TheMapMarksLastSightings) {
  Game game = game_with("");
  game.table = from_text<wire::Table>("width: 4000 depth: 1000");
  *game.now.mutable_view() =
      from_text<wire::View>(R"(marks { role: "last-seen" points { x: 1200 y: 400 } label: "Joven, turn 2" })");

  EXPECT_THAT(text_of(draw_map(game, 45, 30)),
              ::testing::ContainsRegex(R"(4\| {12}\? .*Last seen: +\? Joven, turn 2 at 12,4)"));
}

// An honest server refuses these, but the client does not rely on that.
TEST(Company, NoControlCharacterFromTheServerGetsThrough) {
  Game game = game_with(R"(
    seats { id: 0 name: "\033[1m" holder { id: "a" name: "\033[2J" } online: true waited_for: true }
    seats { id: 1 name: "\007" bot: "\r" }
    proceedings { halt: HALT_PAUSED halt_reason: "\033]0;x\007"
                  roll_wanted { order: "\033" purpose: "\302\233" so_far: "\010" }
                  proposal { text: "\033" warnings: "\r" yet_to_agree: "a" } })");
  game.own_seats = {1};
  const std::vector events = {from_text<wire::Event>(R"(update: 1 text: "\033" reason: "\033[2J\342\200\256")")};

  Lines lines = draw_company(game);
  append(lines, draw_arrivals({}, game));
  append(lines, draw_awaited(game));
  append(lines, draw_proceedings(game));
  append(lines, draw_events(events));
  append(lines, draw_timeline(events));
  append(lines, draw_rewind_cost(from_text<wire::RewindCost>(R"(summary: "\033" revealed: "\033")")));
  append(lines, draw_piece_form(from_text<wire::PieceForm>(R"(title: "\033" fields { name: "\033" value: "\033" })")));
  lines.push_back(draw_own_part(game));
  lines.push_back(draw_chat(
      from_text<wire::ChatLine>(R"(channel: CHANNEL_UMPIRE by_umpire: true channel_member { name: "\033" })"), game));

  const std::string text = text_of(lines);
  EXPECT_THAT(text, ::testing::HasSubstr("Reason: ?[2J?"));
  EXPECT_TRUE(std::ranges::all_of(text, [](char byte) { return byte == '\n' || (byte >= ' ' && byte <= '~'); }))
      << text;
}

}  // namespace
}  // namespace sandtable::terminal

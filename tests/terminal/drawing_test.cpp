#include <gtest/gtest.h>

#include "client/terminal/draw/blank.hpp"
#include "client/terminal/draw/diagram.hpp"
#include "client/terminal/draw/log.hpp"
#include "client/terminal/draw/preview.hpp"
#include "client/terminal/draw/rule_book.hpp"
#include "client/terminal/draw/sheets.hpp"
#include "tests/common/from_text.hpp"
#include "tests/terminal/texts.hpp"

namespace sandtable::terminal {
namespace {

TEST(Drawing, NoControlCharacterGetsIntoALine) {
  const auto chat = from_text<wire::ChatLine>(R"(name: "\033]0;x\007" text: "a\r\nb\302\233")");
  EXPECT_EQ(draw_chat(chat, {}).text(), "?]0;x? says: a??b?");
}

TEST(Drawing, APrivateLineSaysWhoReadsIt) {
  const auto drawn = [](const std::string& fields) {
    return draw_chat(from_text<wire::ChatLine>(R"(name: "Uma" text: "No" channel_member { name: "Bob" } )" + fields),
                     {})
        .text();
  };
  EXPECT_EQ(drawn("channel: CHANNEL_SIDE"), "Uma says to Side 1: No");
  EXPECT_EQ(drawn("channel: CHANNEL_UMPIRE"), "Uma says to the umpire: No");
  EXPECT_EQ(drawn("channel: CHANNEL_UMPIRE by_umpire: true"), "Uma (umpire) says to Bob alone: No");
}

TEST(Drawing, ALongLineIsBrokenBetweenWords) {
  const Line line = Line("  one ").add("two", Style::strong).add(", three unbreakable-word");
  EXPECT_EQ(text_of(wrapped(line, 12)), "\n  one two,\n    three\n    unbreakable-word");
}

TEST(Drawing, TheSheetsListTheLastSightings) {
  Game game;
  *game.now.mutable_view() =
      from_text<wire::View>(R"(marks { role: "last-seen" label: "Joven, turn 2" points { x: 2150 y: 2400 } })");
  EXPECT_EQ(text_of(draw_sheets(game)), "\nLast seen at 21.5,24: Joven, turn 2");
}

TEST(Drawing, APreviewShowsItsSumOddsAndWarnings) {
  const auto preview = from_text<wire::Preview>(R"(
    title: "Fleet aims at Joven" subtitle: "prone"
    terms { label: "Rifle" value: 80 } terms { label: "Range" value: -22 modifier: true }
    total_label: "Chance to hit" total: "58%"
    outcomes { label: "Miss" ways: 4200 } outcomes { label: "Killed" ways: 580 } out_of: 10000
    notes: "2 rounds are wasted." warnings: "Baird is in the way.")");

  EXPECT_EQ(text_of(draw_preview(preview)), R"(
Fleet aims at Joven (prone)
  Rifle              80
  Range             -22
  Chance to hit     58%
  Odds: Miss 42%, Killed 5.8%
  2 rounds are wasted.
  Warning: Baird is in the way.)");
}

TEST(Drawing, APreviewListsItsAlternativesWithTheirOdds) {
  const auto preview = from_text<wire::Preview>(R"(
    title: "Anvil aims at Lion"
    alternatives { label: "20" summary: "0 to 1 hit" outcomes { label: "Miss" ways: 4 } out_of: 5 }
    alternatives { label: "10 + 10" summary: "0 to 2 hits" outcomes { label: "Miss" ways: 81 } out_of: 100 })");

  EXPECT_EQ(text_of(draw_preview(preview)), R"(
Anvil aims at Lion
  As 20: 0 to 1 hit
    Odds: Miss 80%
  As 10 + 10: 0 to 2 hits
    Odds: Miss 81%)");
}

TEST(Drawing, ADiagramIsTwoScalesWithTheReadingInBrackets) {
  const auto diagram = from_text<wire::Diagram>(R"(
    title: "Nomograph" across { label: "Dice" } up { label: "CE lost" }
    traces { role: "guide" points { x: 50 y: 38 } }
    traces { role: "main" points { x: 1 y: 1 } points { x: 50 y: 28 } points { x: 100 y: 56 } }
    traces { role: "limit" label: "kills" points { x: 0 y: 40 } points { x: 100 y: 40 } }
    traces { role: "reading" points { x: 64 y: 36 } })");

  EXPECT_EQ(text_of(draw_diagram(diagram, "")), R"(
Nomograph (40 kills)
  Dice      1  50  [64] 100
  CE lost   1  28  [36]  56)");
}

TEST(Drawing, ABlankListsWhatCanBeChosenAndThenWhyTheRestCannot) {
  const auto blank = from_text<wire::Blank>(R"(
    kind: BLANK_KIND_PIECE label: "Target" hint: "Fire at whom?" default_answer { piece: 2 }
    options { answer { piece: 1 } label: "Joven" refusal: "Out of sight." }
    options { answer { piece: 2 } label: "Adams" chance: 58 })");

  EXPECT_EQ(text_of(draw_blank(blank)), R"(
Target: Fire at whom?
  Adams  58%
  Joven  Out of sight.
  Left out, it is Adams.)");
}

TEST(Drawing, TheLogShowsTheArithmeticOfARoll) {
  const std::vector events = {from_text<wire::Event>(R"(
    role: "some-new-role" text: "Mohl hits Worne" detail: "Needed 72, rolled 27"
    terms { label: "LMG" value: 60 } terms { label: "4 rounds" value: 12 modifier: true })")};

  EXPECT_EQ(text_of(draw_events(events)), "\n  * Mohl hits Worne (Needed 72, rolled 27)\n      LMG 60, 4 rounds +12");
}

TEST(Drawing, TheRulesOnATopicAreShownWithThisGamesValues) {
  const auto book = from_text<wire::RuleBook>(R"text(
    pages: "# Moving\n\nWalk.\n\n## Shots\n\nA **rifle** hits\non [80](# \"rifle.chance\").\n\n- One\n- Two\n"
    house_rules { name: "rifle.chance" label: "Chance of a shot" value: "60" book_value: "80" })text");

  EXPECT_EQ(text_of(draw_rule_book(book, "SHOT")), R"(
Shots

A rifle hits on 60 (house rule; the book has 80).

- One
- Two

  rifle.chance  60  Chance of a shot)");
}

}  // namespace
}  // namespace sandtable::terminal

#include "client/terminal/draw/map.hpp"

#include <gmock/gmock.h>

#include "tests/common/from_text.hpp"
#include "tests/terminal/texts.hpp"

namespace sandtable::terminal {
namespace {

Game game_on(const std::string& table, const std::string& view) {
  Game game;
  game.scenario = from_text<wire::ScenarioInfo>(R"(sides { name: "Blue" } sides { name: "Red" })");
  game.table = from_text<wire::Table>(table);
  *game.now.mutable_view() = from_text<wire::View>(view);
  return game;
}

TEST(Map, DrawsTerrainObjectivesAndPiecesWhereTheyAre) {
  const Game game = game_on(R"(
    width: 4000 depth: 1000
    features { kind: TERRAIN_KIND_BUILDING
               points { x: 1000 y: 200 } points { x: 1600 y: 200 } points { x: 1600 y: 800 } points { x: 1000 y: 800 } }
    features { kind: TERRAIN_KIND_LOW_WALL points { x: 2000 y: 100 } points { x: 2500 y: 100 } }
    objectives { name: "Manor" points: 4 outline { points { x: 1000 y: 200 } points { x: 1600 y: 800 } } })",
                            R"(
    pieces { id: 1 side: 0 name: "Fleet" at { x: 250 y: 900 } }
    pieces { id: 2 side: 0 name: "Flint" at { x: 250 y: 800 } }
    pieces { id: 3 side: 1 name: "Finn" at { x: 4000 y: 0 } }
    pieces { id: 4 side: 1 name: "Worne" at { x: 3000 y: 500 } roles: "gone" }
    holdings { side: 1 })");

  EXPECT_EQ(text_of(draw_map(game, 45, 30)), R"(
    0         10        20        30
   +----------------------------------------+
  0|                    ++++++             f|
   |          ######                        |
  4|          ###1##                        |
   |          ######                        |
  8| LF                                     |
   +----------------------------------------+
  Points are east,south. A column is 1 in.
  # building  + low wall
  1 Manor (4 points, held by Red)
  Blue:  F Fleet 2.5,9  L Flint 2.5,8
  Red:  f Finn 40,0)");
}

TEST(Map, ShowsAPieceInItsArea) {
  const Game game = game_on(R"(
    width: 4000 depth: 1000
    areas { id: 7 name: "North Beach" centre { x: 2000 y: 500 }
            outline { points { x: 0 y: 0 } points { x: 4000 y: 0 } points { x: 2000 y: 1000 } } })",
                            R"(pieces { id: 1 name: "Guards" area: 7 } pieces { id: 2 name: "Reserve" })");

  const std::string map = text_of(draw_map(game, 45, 30));
  EXPECT_THAT(map, ::testing::HasSubstr("....            G           ....    |\n  4|        ....       [7]  "));
  EXPECT_THAT(map, ::testing::EndsWith("[7] North Beach\n  Blue:  G Guards North Beach"));
}

TEST(Map, FitsAnyTableInAnyScreen) {
  for (const int inches : {0, 1, 48, 72, 600}) {
    for (const int columns : {20, 40, 80, 250}) {
      const Game game = game_on("width: " + std::to_string(inches * inch) + " depth: 4800", "");
      Lines map = draw_map(game, columns, 28);
      map.pop_back();

      EXPECT_LE(map.size(), 28);
      EXPECT_LE(std::ranges::max(map, {}, &Line::width).width(), columns) << inches;
    }
  }
}

TEST(Map, SurvivesNonsenseFromTheServer) {
  const Game game = game_on(R"(
    width: 2147483647 depth: -5
    features { kind: TERRAIN_KIND_WOODS }
    features { kind: TERRAIN_KIND_ROAD width: 2147483647
               points { x: -2147483648 y: 0 } points { x: 2147483647 y: 0 } }
    objectives { })",
                            R"(pieces { id: 1 side: 9 at { } })");

  EXPECT_THAT(text_of(draw_map(game, 80, 30)), ::testing::HasSubstr("Side 10:"));
}

}  // namespace
}  // namespace sandtable::terminal

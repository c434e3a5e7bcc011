#include "scenarios/vtt_map.hpp"

#include <gmock/gmock.h>

#include "common/limits.hpp"
#include "common/refusal.hpp"
#include "made_files.hpp"
#include "rules/terrain/ground.hpp"
#include "scenarios/picture.hpp"

namespace sandtable::tests {
namespace {

using scenarios::read_vtt_map;
using ::testing::AllOf;
using ::testing::HasSubstr;

std::string vtt_line(const std::vector<std::pair<double, double>>& points) {
  std::vector<std::string> items;
  items.reserve(points.size());
  for (const auto& [x, y] : points) {
    items.push_back(fmt::format(R"({{"x": {}, "y": {}}})", x, y));
  }
  return fmt::format("[{}]", fmt::join(items, ", "));
}

// Twelve squares by eight.
std::string vtt_with(const std::string& members, const std::string& origin = R"({"x": 0, "y": 0})") {
  return fmt::format(R"({{"format": 0.3, "resolution": {{"map_origin": {}, "map_size": {{"x": 12, "y": 8}},)"
                     R"( "pixels_per_grid": 50}}, {}}})",
                     origin, members);
}

// A barn from (1, 1) to (11, 7), once the origin is taken off. The wall at x = 6 has a door and a window, and a crate
// stands at (3, 5.5). The rest lies off the picture.
std::string barn_map(const std::string& image = in_base64(made_png(600, 400))) {
  return vtt_with(
      fmt::format(R"("line_of_sight": [{}, {}, {}, {}, {}], "objects_line_of_sight": [{}, {}], "portals": [)"
                  R"({{"position": {{"x": 0, "y": 0}}, "bounds": {}, "closed": true}},)"
                  R"({{"bounds": {}, "closed": false}}, {{"bounds": {}}}], "lights": [{{}}], "image": "{}")",
                  vtt_line({{11, 21}, {21, 21}, {21, 27}, {11, 27}, {11, 21}}), vtt_line({{16, 21}, {16, 22}}),
                  vtt_line({{16, 23}, {16, 23}, {16, 25}}), vtt_line({{16, 26}, {16, 27}}),
                  vtt_line({{1, 1}, {5, 1}, {5, 5}}),
                  vtt_line({{12.5, 25}, {13.5, 25}, {13.5, 26}, {12.5, 26}, {12.5, 25.004}}),
                  vtt_line({{1, 1}, {2, 1}, {2, 2}}), vtt_line({{16, 22}, {16, 23}}), vtt_line({{16, 25}, {16, 26}}),
                  vtt_line({{2, 1}, {3, 1}}), image),
      R"({"x": 10, "y": 20})");
}

std::string notes_on_map(std::string_view file, Length square = 0) {
  try {
    return fmt::format("{}", fmt::join(read_vtt_map(file, square).map.notes(), " "));
  } catch (const Refusal& refusal) {
    return fmt::format("Refused: {}", refusal.what());
  }
}

// "HIGH_WALL 0,0 200,0", a line for each.
std::string features_of_map(std::string_view file) {
  std::string text;
  const wire::Table table = read_vtt_map(file).map.table();
  for (const wire::Feature& feature : table.features()) {
    text += with_each_replaced(wire::TerrainKind_Name(feature.kind()), "TERRAIN_KIND_", "");
    for (const wire::Point& point : feature.points()) {
      text += fmt::format(" {},{}", point.x(), point.y());
    }
    text += "\n";
  }
  return text;
}

TEST(AMap, BlocksSightWhereItsPictureShowsWalls) {
  const scenarios::VttMap read = read_vtt_map(barn_map());
  const wire::Table& table = read.map.table();
  EXPECT_EQ(read.picture, made_png(600, 400));
  EXPECT_EQ(table.backdrop().picture(), scenarios::examine_picture(read.picture).picture());
  EXPECT_EQ((Point{table.backdrop().width(), table.backdrop().depth()}), (Point{2400, 1600}));
  EXPECT_EQ((Point{table.width(), table.depth()}), (Point{2400, 1600}));

  const terrain::Ground ground(table, terrain::book_terrain_numbers());
  const auto sees = [&](Point from, Point to) { return ground.sees({{from}, 2 * inch}, {{to}, 2 * inch}); };
  EXPECT_TRUE(sees({400, 400}, {1000, 900}));
  EXPECT_FALSE(sees({1150, 800}, {1600, 800})) << "the wall";
  EXPECT_FALSE(sees({600, 500}, {1600, 500})) << "the door, from afar";
  EXPECT_TRUE(sees({1100, 1100}, {1600, 1100})) << "at the window";
  EXPECT_FALSE(sees({300, 1100}, {900, 1100})) << "the crate";
}

TEST(AMap, SaysWhatWasImportedAndDropped) {
  const wire::ImportedMap map = read_vtt_map(barn_map()).map;
  EXPECT_THAT((std::array{map.walls(), map.doors(), map.dropped(), map.obstacles()}),
              ::testing::ElementsAre(7, 2, 3, 1));
  EXPECT_THAT(notes_on_map(barn_map()),
              AllOf(HasSubstr("Imported 7 wall segments, 1 door, 1 window and 1 obstacle."),
                    HasSubstr("Dropped 2 wall segments and 1 door or window that lay off the table."),
                    HasSubstr("Left out 1 object"), HasSubstr("1 wall or door segment of no length"),
                    HasSubstr("24 by 16 inches, at 2 in a square"), HasSubstr("lights"), HasSubstr("set-up zones")));
}

TEST(AMap, IsCutAtTheTablesEdge) {
  EXPECT_EQ(
      features_of_map(vtt_with(fmt::format(
          R"("line_of_sight": [{}, {}, {}, {}], "objects_line_of_sight": [{}])",
          vtt_line({{1, 1}, {3, -1}, {4, -1}, {4, 2}}), vtt_line({{-9e5, 4}, {9e5, 4}}), vtt_line({{0, 8}, {5, 8}}),
          vtt_line({{11, -1}, {13, 1}}), vtt_line({{11, 6}, {14, 6}, {14, 9}, {11, 9}})))),
      "HIGH_WALL 200,200 400,0\nHIGH_WALL 800,0 800,400\nHIGH_WALL 0,800 2400,800\nHIGH_WALL 0,1600 1000,1600\n"
      "OBSTACLE 2200,1200 2400,1200 2400,1600 2200,1600\n");
}

TEST(AMap, HasNoChinkAtAJoint) {
  EXPECT_EQ(features_of_map(vtt_with(fmt::format(
                R"("line_of_sight": [{}, {}, {}], "portals": [{{"bounds": {}}}, {{"bounds": {}, "closed": false}}])",
                vtt_line({{1, 1}, {2.0024, 1}}), vtt_line({{1, 5}, {8, 6}}), vtt_line({{3, 3}, {3, 5.28}}),
                vtt_line({{2.0026, 1}, {3, 2}}), vtt_line({{3.01, 2}, {3, 3}})))),
            "HIGH_WALL 200,200 400,200\nHIGH_WALL 200,1000 1600,1200\nHIGH_WALL 600,600 600,1064\n"
            "DOOR 400,200 600,400\nWINDOW 600,400 600,600\n");
}

TEST(AMap, MayGiveItsWallsOnlyAsObjects) {
  EXPECT_EQ(features_of_map(vtt_with(
                fmt::format(R"("objects_line_of_sight": [{}, {}, {}])", vtt_line({{1, 1}, {9, 1}, {9, 7}, {1, 1}}),
                            vtt_line({{1, 5}, {1, 6}, {2, 6}}), vtt_line({{7, 2}, {8, 2}, {8, 3}, {7, 2}})))),
            "HIGH_WALL 200,200 1800,200 1800,1400 200,200\nHIGH_WALL 200,1000 200,1200 400,1200\n"
            "OBSTACLE 1400,400 1600,400 1600,600\n");
}

TEST(AMap, ReadsTheSameAsOtherProgramsWriteIt) {
  const std::string clean = barn_map();
  const std::string image = in_base64(made_png(600, 400));
  for (const std::string& variant :
       {"\xEF\xBB\xBF" + with_each_replaced(clean, ", ", ",\r\n"),
        with_each_replaced(clean, "0.3", R"("1.0", "x": [],"y":1)"), with_each_replaced(clean, ": 16,", R"(: "16.0",)"),
        with_each_replaced(clean, "}]", "},]"), with_each_replaced(clean, "map_size", "unknown"),
        barn_map("data:image/png;base64," + image), barn_map(with_each_replaced(image, "/", "\\/\\n")),
        barn_map(with_each_replaced(image, "=", ""))}) {
    EXPECT_EQ(read_vtt_map(variant).map.DebugString(), read_vtt_map(clean).map.DebugString()) << variant;
  }
}

TEST(AMap, KeepsItsWallsWithoutItsPicture) {
  for (const std::string& image : {std::string(), std::string("C:\\\\maps\\\\barn.png"), in_base64("GIF89a")}) {
    const scenarios::VttMap read = read_vtt_map(barn_map(image));
    EXPECT_EQ(read.map.walls(), 7);
    EXPECT_FALSE(read.map.table().has_backdrop());
    EXPECT_EQ(read.picture, "");
    EXPECT_THAT(notes_on_map(barn_map(image)), HasSubstr("You can add a picture"));
  }
}

TEST(AMap, SaysWhichSquareWouldFit) {
  const std::string large = with_each_replaced(barn_map(), R"("x": 12, "y": 8)", R"("x": 350, "y": 8)");
  EXPECT_THAT(notes_on_map(large), HasSubstr("Choose a square of 1.71 in or less."));
  EXPECT_EQ(read_vtt_map(large, 171).map.table().width(), 59850);
  EXPECT_THAT(notes_on_map(barn_map(), 50), HasSubstr("Choose a square of 0.75 in or more."));
  EXPECT_THAT(notes_on_map(barn_map(), -5), HasSubstr("more than 0"));
}

TEST(AMap, IsRefusedWithTheCause) {
  const std::string clean = barn_map();
  const std::vector<std::pair<std::string, std::string>> cases{
      {made_png(2, 2), "not a Universal VTT map"},
      {R"({"game": 1})", "JSON, but not a Universal VTT map"},
      {clean.substr(0, clean.size() - 20), "cut short"},
      {"{\n\"a\": NaN}", "line 2, column 6"},
      {with_each_replaced(clean, "13.5", "1e300"), "objects_line_of_sight[0][1].x must be a number"},
      {with_each_replaced(clean, "13.5", "1e999"), "must be a number"},
      {with_each_replaced(clean, "13.5", R"("NaN")"), "must be a number"},
      {vtt_with(R"("portals": 3)"), "portals must be a list"},
      {vtt_with(R"("x": )" + std::string(100'000, '[')), "nested more than 32 deep"},
      {std::string(limits::map_bytes + 1, ' '), "48 MB at most"},
  };
  for (const auto& [file, cause] : cases) {
    EXPECT_THAT(notes_on_map(file), AllOf(::testing::StartsWith("Refused"), HasSubstr(cause)));
  }
}

TEST(AMap, MayHaveThousandsOfWallsButNotMoreThanATable) {
  const auto zigzag = [](int segments) {
    std::vector<std::pair<double, double>> points;
    for (int index = 0; index <= segments; ++index) {
      points.emplace_back(index % 2, index % 7 + 1);
    }
    return vtt_with(fmt::format(R"("line_of_sight": [{}])", vtt_line(points)));
  };
  EXPECT_EQ(read_vtt_map(zigzag(2500)).map.walls(), 2500);
  EXPECT_THAT(notes_on_map(zigzag(limits::terrain_points)), HasSubstr("20001 points, and a table can have 20000"));
}

TEST(AMap, ThatIsSpoiltIsRefusedOrLiesWhollyOnItsTable) {
  std::mt19937 random(1);
  const std::string clean = barn_map();
  int read = 0;
  for (int round = 0; round < 600; ++round) {
    const std::string file = spoilt(clean, random);
    try {
      const wire::Table table = read_vtt_map(file).map.table();
      ++read;
      for (const wire::Feature& feature : table.features()) {
        ASSERT_GE(feature.points_size(), feature.kind() == wire::TERRAIN_KIND_OBSTACLE ? 3 : 2) << file;
        for (const wire::Point& at : feature.points()) {
          ASSERT_TRUE(at.x() >= 0 && at.y() >= 0 && at.x() <= table.width() && at.y() <= table.depth()) << file;
        }
      }
    } catch (const Refusal& refusal) {
      EXPECT_THAT(refusal.what(), ::testing::EndsWith("."));
    }
  }
  EXPECT_GT(read, 60);
}

}  // namespace
}  // namespace sandtable::tests

#include "scenarios/read_scenario.hpp"

#include <gmock/gmock.h>

#include "common/limits.hpp"
#include "rules/support/free_table.hpp"

namespace sandtable::tests {
namespace {

using testing::HasSubstr;

// Six lines, so that what a test adds starts on line 7.
constexpr std::string_view smallest = R"(title = "Duel"
system = "fire-teams"
table = { width = 24, depth = 24.5 }
side = [
  { name = "Blue", pieces = [{ name = "Fleet", weapon = "rifle", at = [2, 2] }] },
  { name = "Red", pieces = [{ name = "Adams", weapon = "SMG", at = [20, 20.25] }] }]
)";

std::string replaced(std::string_view old_text, std::string_view new_text) {
  std::string text(smallest);
  return text.replace(text.find(old_text), old_text.size(), new_text);
}

std::string extended(std::string_view more) {
  return std::string(smallest) + std::string(more);
}

std::string problem_in(const std::string& text) {
  try {
    const TestGame game(scenarios::read_scenario("duel", text));
  } catch (const Refusal& refusal) {
    return refusal.what();
  }
  return "none";
}

TEST(ReadScenario, ReadsInchesAndHouseRulesHoweverTheyAreWritten) {
  const state::Scenario scenario =
      scenarios::read_scenario("duel", extended("[rules]\nrifle.chance = 60\n\"move.prone\" = 1.5\n"));

  EXPECT_EQ(scenario.table().depth(), 2450);
  EXPECT_EQ(scenario.sides(1).troopers(0).at().y(), 2025);
  ASSERT_EQ(scenario.settings_size(), 2);
  EXPECT_EQ(scenario.settings(0).ShortDebugString(), R"(name: "rifle.chance" value: "60")");
  EXPECT_EQ(scenario.settings(1).ShortDebugString(), R"(name: "move.prone" value: "1.5")");
}

TEST(ReadScenario, ReadsAFileSavedOnWindowsAlike) {
  const std::string plain = extended("briefing = \"\"\"\nOne.\nTwo.\"\"\"\n");
  std::string windows = "\xEF\xBB\xBF";
  for (const char letter : plain) {
    windows += letter == '\n' ? "\r\n" : std::string(1, letter);
  }

  EXPECT_EQ(scenarios::read_scenario("duel", windows).DebugString(),
            scenarios::read_scenario("duel", plain).DebugString());
}

TEST(ReadScenario, NamesThePlaceOfAProblemAndALikelyMend) {
  EXPECT_EQ(problem_in(replaced("title", "titel")),
            "Line 1, column 1: There is no key \"titel\" in a scenario. Did you mean title?");
  EXPECT_EQ(problem_in(extended(terrain_toml("wood", "[1, 1], [2, 2], [1, 2]"))),
            "Line 8, column 8: kind cannot be \"wood\". Did you mean woods?");
  EXPECT_EQ(problem_in(extended("[rules]\n\"rifle.chance\" = 900")),
            "Line 8, column 1: rifle.chance must be a whole number from 0 to 200, not \"900\". "
            "Change it, or leave it to the book.");
  EXPECT_THAT(problem_in(extended("oops")), HasSubstr("Line 7, column"));
}

TEST(ReadScenario, RefusesAValueOfTheWrongTypeOrSize) {
  for (const char* width : {"true", "nan", "inf", "\"24\""}) {
    EXPECT_THAT(problem_in(replaced("24", width)), HasSubstr("column 19: width must be a number of inches.")) << width;
  }
  for (const char* width : {"601", "-24", "1e300", "9223372036854775807"}) {
    EXPECT_EQ(problem_in(replaced("24", width)),
              "Line 3, column 19: The table's width is out of range. Give from 6 to 600 inches.");
  }
  EXPECT_THAT(problem_in(replaced("[2, 2]", "[2]")), HasSubstr("A point must be two lengths"));
  EXPECT_THAT(problem_in(replaced("Fleet", "Fl\\neet")), HasSubstr("cannot hold a line break"));
  EXPECT_THAT(problem_in(replaced("Fleet", "Fl\xE9\xE9t")), HasSubstr("not UTF-8"));
  EXPECT_THAT(problem_in(replaced("Adams", "FLEET")), HasSubstr("Two pieces are named"));
  EXPECT_THAT(problem_in(extended(terrain_toml("hill", "[1, 1], [2, 2], [1, 2]"))),
              HasSubstr("The height of the hill is missing"));
  EXPECT_THAT(problem_in("format = 2\nnovelty = true"), HasSubstr("needs a newer Sandtable"));
}

TEST(ReadScenario, RefusesWhatItsSystemCannotStart) {
  EXPECT_THAT(problem_in(replaced("rifle", "riffle")), HasSubstr("Did you mean rifle?"));
  EXPECT_THAT(problem_in(replaced("[2, 2]", "[30, 2]")), HasSubstr("Fleet cannot start where the scenario says"));
  EXPECT_THAT(problem_in(extended(terrain_toml("water", "[0, 0], [5, 0], [5, 5], [0, 5]"))), HasSubstr("water"));
}

TEST(ReadScenario, RefusesAKeyOfVeryManyPartsBeforeItIsParsed) {
  for (const std::string part : {"a.", "\"a,\".", "'#'.", "a . "}) {
    std::string key;
    for (int count = 0; count < 100'000; ++count) {
      key += part;
    }
    const std::string refusal = ": A key can have 16 parts at most. If this is text, put it in quotes.";
    EXPECT_EQ(problem_in(extended(key + "z = 1")), "Line 7, column 1" + refusal);
    EXPECT_EQ(problem_in(extended("[[" + key + "z]]")), "Line 7, column 3" + refusal);
    EXPECT_EQ(problem_in(extended("rules = {" + key + "z = 1}")), "Line 7, column 10" + refusal);
    EXPECT_EQ(problem_in(extended("briefing = '''a''''\n[" + key + "z]")), "Line 8, column 2" + refusal);
  }
}

TEST(ReadScenario, TakesDotsInTextAndLongListsOfPoints) {
  std::string points;
  for (int count = 0; count < 2000; ++count) {
    points += fmt::format("[{}.5, {}.25], ", 8 + count % 2, count % 20);
  }
  const std::string dots(50, '.');

  EXPECT_EQ(problem_in(extended(fmt::format("briefing = \"{0}\" # {0}\n{1}", dots, terrain_toml("hedge", points)))),
            "none");
  EXPECT_THAT(problem_in(extended(std::string(limits::scenario_bytes, '\n'))), HasSubstr("limit of 2 MB"));
}

}  // namespace
}  // namespace sandtable::tests

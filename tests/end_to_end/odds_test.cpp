#include <gmock/gmock.h>
#include <google/protobuf/struct.pb.h>
#include <google/protobuf/util/json_util.h>

#include <sstream>

#include "support/process.hpp"

namespace sandtable::testing {
namespace {

using ::testing::HasSubstr;

Finished run_odds(const std::string& arguments) {
  std::vector<std::string> words{program("sandtable"), "odds"};
  std::istringstream stream(arguments);
  for (std::string word; stream >> word;) {
    words.push_back(word);
  }
  return run_to_end(words);
}

double odds_field(const std::string& arguments, const std::string& field) {
  const Finished odds = run_odds(arguments + " --json");
  google::protobuf::Struct answer;
  EXPECT_TRUE(google::protobuf::util::JsonStringToMessage(odds.output, &answer).ok()) << odds.errors;
  return answer.fields().contains(field) ? answer.fields().at(field).number_value() : -1;
}

TEST(OddsCommand, GivesTheWorkedExamplesOfEverySystem) {
  const std::pair<const char*, int> examples[] = {
      {"fire-teams weapon=rifle range=24 firer=prone target=prone cover=true rested=true", 58},
      {"burst-fire burst=70 cover=true moved=true", 50},
      {"snap-shot weapon=smg range=30", 29},
      {"armour method=incremental tokens=3", 70},
      {"armour method=impact parts=60,60,60", 60},
      {"armour method=reaction target_boxes=2 firer_boxes=3 cover=true", 83},
      {"armour target_boxes=2", 61},
      {"armour tokens=3", 70},
      {"island men=6 range=3", 45},
  };
  for (const auto& [arguments, chance] : examples) {
    EXPECT_EQ(odds_field(arguments, "chance"), chance) << arguments;
  }
}

TEST(OddsCommand, GivesTheExpectedLossInEachSystemsUnit) {
  const std::pair<const char*, double> examples[] = {
      // 83% of 30 x (10 + 20 + 30) + 10 x 100, over 100 injury rolls.
      {"fire-teams weapon=rifle range=5", 23.24},
      {"burst-fire burst=70 cover=true moved=true", 4},
      // Each part scores once on its chance, and again on half of it.
      {"armour method=impact parts=100,80", 27},
      {"island men=6 range=0", 1},
      {"snap-shot weapon=smg range=30 rounds=20", 29},
  };
  for (const auto& [arguments, loss] : examples) {
    EXPECT_NEAR(odds_field(arguments, "expected_loss"), loss, 1e-9) << arguments;
  }
}

TEST(OddsCommand, PrintsTheTermsAndOutcomesUnderHouseRules) {
  const Finished odds = run_odds("fire-teams --preset revised --rule shot.cover=-20 range=24 cover=true");

  EXPECT_THAT(odds.output, ::testing::ContainsRegex("Rifle +60\nRange 24 in +-20\nTarget in cover +-20\n"));
  EXPECT_THAT(odds.output, ::testing::ContainsRegex("Chance to hit +23%\n\nMiss +77%"));
}

TEST(OddsCommand, RefusesWhatItCannotReadWithTheCause) {
  const std::pair<const char*, const char*> mistakes[] = {
      {"fire-team range=3", "Did you mean fire-teams?"},
      {"fire-teams rnage=3", "Did you mean range?"},
      {"fire-teams range=far", "range must be inches"},
      {"fire-teams rounds=11", "from 1 to 10"},
      {"fire-teams target=down cover=true", "down behind cover"},
      {"burst-fire target=down cover=true", "down behind cover"},
      {"fire-teams cover", "takes NAME=VALUE"},
      {"fire-teams range=3 range=4", "range is given twice"},
      {"island men=6 --preset three-zone", "Did you mean three-zones?"},
  };
  for (const auto& [arguments, cause] : mistakes) {
    const Finished odds = run_odds(arguments);
    EXPECT_NE(odds.status, 0) << arguments;
    EXPECT_EQ(odds.output, "");
    EXPECT_THAT(odds.errors, HasSubstr(cause));
  }
}

}  // namespace
}  // namespace sandtable::testing

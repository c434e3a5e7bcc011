#include "scenarios/scenario_file.hpp"

#include <gmock/gmock.h>

#include <random>

#include "common/limits.hpp"
#include "common/refusal.hpp"
#include "common/text.hpp"
#include "rules/support/free_table.hpp"
#include "rules/terrain/ground.hpp"
#include "scenarios/drafts.hpp"
#include "scenarios/editor_kit.hpp"
#include "scenarios/library.hpp"
#include "scenarios/problems.hpp"

namespace sandtable::tests {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

// Six lines. Fleet stands in the west and Adams in the east.
const std::string duel_file = R"(title = "Duel"
system = "fire-teams"
table = { width = 24, depth = 24 }
side = [
  { name = "Blue", pieces = [{ name = "Fleet", weapon = "rifle", at = [2, 2] }] },
  { name = "Red", pieces = [{ name = "Adams", weapon = "smg", at = [20, 20] }] }]
)";

const std::string mill_objective =
    "[[objective]]\nname = 'Mill'\nvictory_points = 1\npoints = [[5, 10], [7, 10], [7, 12]]\n";

std::vector<std::string> problems_of_file(const std::string& bytes) {
  const wire::DraftReport report = scenarios::read_scenario_file(bytes);
  std::vector<std::string> lines;
  for (const wire::Problem& problem : report.problems()) {
    lines.push_back(
        fmt::format("{}:{}{} {}", problem.line(), problem.column(), problem.warning() ? "?" : "", problem.text()));
  }
  return lines;
}

std::vector<state::Scenario> every_shipped_file() {
  std::vector<state::Scenario> all{scenarios::find_shipped("long-front")};
  for (const std::string& name : scenarios::table_names()) {
    all.push_back(*scenarios::find_shipped_table(name));
  }
  return all;
}

TEST(ScenarioFile, EveryShippedOneHasNoProblemAndReadsBackTheSame) {
  for (const state::Scenario& scenario : every_shipped_file()) {
    const wire::DraftReport report =
        scenarios::read_scenario_file(scenarios::write_scenario_file(scenarios::draft_of(scenario)));
    EXPECT_THAT(report.problems(), IsEmpty()) << scenario.name();
    EXPECT_TRUE(scenarios::unchecked_scenario_of(scenario.name(), report.draft()).SerializeAsString() ==
                scenario.SerializeAsString())
        << scenario.name();
  }
}

TEST(ScenarioFile, ReportsEveryProblemOnce) {
  EXPECT_THAT(problems_of_file(R"(titel = “Duel”
system = fire-teams
[table]
width = 24in
depth = 24,5
[[side]]
name = "Blue"
pieces = [
  { name = "Fleet", wepon = "rifle", at = [30, 2] }
  { name = "Mohl", weapon = "rifle", at = [2] },
]
[[side]]
name = "Red"
)"),
              ElementsAre("1:1 There is no key \"titel\" in a scenario.", "1:9 These quotes are a word processor's.",
                          "2:10 \"fire-teams\" is not in quotes.", "4:9 A length is always in inches.",
                          "5:11 That is a decimal comma.", "9:21 There is no key \"wepon\" in a piece.",
                          "9:43 Fleet stands off the table.", "10:3 A comma is missing before this.",
                          "10:43 A point must be two lengths in inches.", "12:1 Red has no men."));
}

TEST(ScenarioFile, ColumnsAfterASlipAreThoseOfTheLineAsTyped) {
  const std::string line = "table = { width = 24in, ground = sand, depth = 24in, colour = 1 }";
  const std::string file = std::string(duel_file).replace(duel_file.find("table"), 34, line);
  const auto at = [&](std::size_t offset) { return testing::StartsWith(fmt::format("3:{} ", offset + 1)); };

  EXPECT_THAT(problems_of_file(file), ElementsAre(at(line.find("24in")), at(line.find("sand")), at(line.rfind("24in")),
                                                  at(line.find("colour"))));
}

TEST(ScenarioFile, NamesItsPictureDespiteMistakes) {
  EXPECT_EQ(scenarios::picture_named_in("titel = Duel\n[table]\nwidth = 'wide'\npicture = ' mill.jpg'\n"), "mill.jpg");
  EXPECT_EQ(scenarios::picture_named_in(duel_file), "");
  EXPECT_EQ(scenarios::picture_named_in("[[["), "");
}

TEST(ScenarioFile, ALongNameOfARuleIsCutBetweenCharacters) {
  const std::string file = fmt::format("{}[rules.\"{}éé\"]\nturns = 1\n", duel_file, std::string(199, 'a'));
  EXPECT_TRUE(decode_utf8(scenarios::read_scenario_file(file).draft().settings().at(0).name()).has_value());
}

TEST(ScenarioFile, SaysWhichKeysHaveNoEffect) {
  EXPECT_THAT(problems_of_file(duel_file + terrain_toml("high-wall", "[8, 8], [9, 9]", "height = 2")),
              ElementsAre(testing::EndsWith("? The height of the high wall has no effect.")));
  EXPECT_THAT(problems_of_file(duel_file + terrain_toml("hedge", "[8, 8], [9, 9]", "height = 2")), IsEmpty());
  EXPECT_THAT(problems_of_file(std::string(duel_file).insert(duel_file.find("at = "), "cards = 3, ")),
              ElementsAre(testing::EndsWith("? The cards of Fleet have no effect in Fire teams.")));

  wire::Draft by_cards = scenarios::draft_of(scenarios::find_shipped("patrol"));
  by_cards.set_first_side(0);
  EXPECT_THAT(problems_of_file(scenarios::write_scenario_file(by_cards)),
              ElementsAre(testing::EndsWith("? The side that starts has no effect in Burst fire.")));

  wire::Draft campaign = scenarios::draft_of(scenarios::find_shipped("long-front"));
  campaign.set_first_side(0);
  EXPECT_THAT(problems_of_file(scenarios::write_scenario_file(campaign)),
              ElementsAre(testing::ContainsRegex("[0-9] No side starts a campaign")));
}

TEST(ScenarioFile, ReadsAlikeHoweverItWasSaved) {
  const std::string plain = duel_file + "briefing = \"\"\"\nCafé.\nTwo.\"\"\"\n";
  const std::string expected = scenarios::read_scenario_file(plain).draft().DebugString();
  ASSERT_THAT(expected, testing::HasSubstr("Fleet"));

  std::string windows;
  std::string utf16 = "\xFF\xFE";
  for (const char letter : plain.substr(0, plain.find("é")) + "\xE9" + plain.substr(plain.find("é") + 2)) {
    windows += letter == '\n' ? "  \r\n" : std::string(1, letter);
    utf16 += {letter, '\0'};
  }
  const std::string shouted = std::string(plain).replace(plain.find("fire-teams"), 10, " Fire Teams ");

  for (const std::string& file : {"\xEF\xBB\xBF" + plain, windows, utf16, shouted}) {
    EXPECT_EQ(scenarios::read_scenario_file(file).draft().DebugString(), expected);
  }
}

TEST(Problems, AManWhoCannotStandIsMarkedOnTheTable) {
  const std::string pond = terrain_toml("water", "[0, 0], [5, 0], [5, 5], [0, 5]");
  const auto problems = scenarios::problems_in(scenarios::read_scenario_file(duel_file + pond).draft());

  ASSERT_EQ(problems.size(), 1);
  EXPECT_EQ(problems[0].ShortDebugString(), R"(text: "Fleet stands in the water." mend: "Move him to dry ground." )"
                                            "subject { kind: SUBJECT_KIND_PIECE side: 0 } at { x: 200 y: 200 }");
}

TEST(Problems, WallsAndWaterCutOffWhatNoDoorOrBridgeOpens) {
  const std::string file = duel_file + mill_objective;
  const std::string walled = file + terrain_toml("high-wall", "[4, 8], [9, 9], [8, 14], [4, 14], [4, 8]");
  EXPECT_THAT(problems_of_file(walled), ElementsAre("10:10 Nobody can reach Mill."));
  EXPECT_THAT(problems_of_file(walled + terrain_toml("door", "[4, 10], [4, 10.5]")), IsEmpty());

  const std::string river = file + terrain_toml("water", "[11, -1], [13, -1], [14, 25], [12, 25]");
  EXPECT_THAT(problems_of_file(river), ElementsAre("6:3? Red is cut off from Blue: there is no way between them.",
                                                   "10:10? Red cannot reach Mill."));
  EXPECT_THAT(problems_of_file(river + terrain_toml("road", "[9, 5], [16, 6]", "width = 1")), IsEmpty());

  EXPECT_THAT(problems_of_file(duel_file + terrain_toml("woods", "[8, 8], [12, 12], [12, 8], [8, 12]")),
              ElementsAre("9:10? The outline of the woods crosses itself."));
}

TEST(ScenarioFile, ALargeHonestOneLoads) {
  wire::Draft draft = scenarios::kit_of("fire-teams").blank();
  draft.mutable_table()->clear_zones();
  draft.set_briefing(std::string(limits::briefing_characters, '.'));
  for (int wall = 0; wall < 2000; ++wall) {
    wire::Feature& feature = *draft.mutable_table()->add_features();
    feature.set_kind(wire::TERRAIN_KIND_HIGH_WALL);
    *feature.add_points() = to_wire({1001 + wall % 50 * inch, 101 + wall / 50 * inch});
    *feature.add_points() = to_wire({1051 + wall % 50 * inch, 151 + wall / 50 * inch});
  }
  for (int man = 0; man < 200; ++man) {
    wire::DraftPiece& piece = *draft.mutable_sides(man % 2)->add_pieces();
    piece.set_name(fmt::format("Pte. {}", man));
    piece.set_kind("rifle");
    piece.set_team(1 + man / 8);
    *piece.mutable_at() = to_wire({(1 + man % 2 * 64 + man % 8) * inch, (1 + man / 8) * inch});
  }

  const wire::DraftReport report = scenarios::read_scenario_file(scenarios::write_scenario_file(draft));
  EXPECT_THAT(report.problems(), IsEmpty());
  EXPECT_TRUE(report.draft().SerializeAsString() == draft.SerializeAsString());
}

TEST(Secrets, BriefingsAndHiddenPlacesAreTakenOutAndTheRestCanBePlayed) {
  const auto public_part = [](const std::string& secret, Point hiding_place) {
    wire::Draft draft = scenarios::read_scenario_file(duel_file + "[rules]\nhidden-movement = true\n").draft();
    draft.mutable_sides(1)->set_secret_briefing(secret);
    *draft.mutable_sides(1)->mutable_pieces(0)->mutable_at() = to_wire(hiding_place);

    const state::Scenario scenario = scenarios::scenario_of("duel", draft);
    EXPECT_TRUE(scenarios::has_secrets(scenario));
    return scenarios::without_secrets(scenario);
  };

  const state::Scenario open = public_part("Wait for dusk.", {900, 900});
  EXPECT_EQ(open.DebugString(), public_part("", {1500, 300}).DebugString());
  EXPECT_FALSE(scenarios::has_secrets(open));
  EXPECT_THAT(scenarios::problems_in(scenarios::draft_of(open)), IsEmpty());
}

TEST(Secrets, ASideWithNoZoneIsDrawnUpAwayFromTheEnemys) {
  const auto reds_place = [](const std::string& blues_zone) {
    const std::string file = std::string(duel_file).insert(duel_file.find("pieces"), "zone = " + blues_zone + ", ");
    const wire::Draft draft = scenarios::read_scenario_file(file + "[rules]\nhidden-movement = true\n").draft();
    const state::Scenario open = scenarios::without_secrets(scenarios::scenario_of("duel", draft));

    const Point at = from_wire(open.sides(1).troopers(0).at());
    EXPECT_FALSE(terrain::contains(open.table().zones(0).outline(), at)) << blues_zone;
    return at;
  };

  EXPECT_EQ(reds_place("[[18, 0], [24, 0], [24, 24], [18, 24]]"), (Point{3 * inch, 12 * inch}));
  reds_place("[[6, 6], [18, 6], [18, 18], [6, 18]]");
}

TEST(LookInDraft, AWallHidesAMan) {
  const wire::Draft draft =
      scenarios::read_scenario_file(duel_file + terrain_toml("high-wall", "[0, 6], [8, 6]")).draft();
  const wire::Sight sight = scenarios::look_in_draft(draft, to_wire({200, 2000}));

  ASSERT_EQ(sight.seen_size(), 1);
  EXPECT_EQ(sight.seen(0).ShortDebugString(), R"(piece: 2 text: "18 in")");
}

// Changes one field somewhere in the message, to a value that is likely to be awkward.
void spoil_a_field(google::protobuf::Message& message, std::mt19937& random) {
  using Field = google::protobuf::FieldDescriptor;
  const std::vector<std::string> texts{"",
                                       " a ",
                                       "\"\"\"'''",
                                       "\\",
                                       "a\nb\\\n",
                                       "# = [x]",
                                       "Żółw 🎲",
                                       "\x1B[2J",
                                       "island",
                                       "1.50",
                                       std::string(130, ' ') + "é ы\""};
  const std::vector<int> numbers{0, 1, 2, 7, -1, 450, 60'000, 120'001, INT32_MAX, INT32_MIN};

  const auto& reflection = *message.GetReflection();
  const Field* field = message.GetDescriptor()->field(random() % message.GetDescriptor()->field_count());
  const int number = numbers[random() % numbers.size()];
  const std::string& text = texts[random() % texts.size()];
  const int size = field->is_repeated() ? reflection.FieldSize(message, field) : 0;

  if (size > 0 && random() % 8 == 0) {
    reflection.RemoveLast(&message, field);
  } else if (field->cpp_type() == Field::CPPTYPE_MESSAGE) {
    spoil_a_field(!field->is_repeated() ? *reflection.MutableMessage(&message, field)
                  : size == 0 || random() % 8 == 0
                      ? *reflection.AddMessage(&message, field)
                      : *reflection.MutableRepeatedMessage(&message, field, random() % size),
                  random);
  } else if (field->cpp_type() == Field::CPPTYPE_STRING) {
    field->is_repeated() ? reflection.AddString(&message, field, text) : reflection.SetString(&message, field, text);
  } else if (field->cpp_type() == Field::CPPTYPE_UINT32) {
    field->is_repeated() ? reflection.AddUInt32(&message, field, number)
                         : reflection.SetUInt32(&message, field, number);
  } else if (field->cpp_type() == Field::CPPTYPE_INT32) {
    reflection.SetInt32(&message, field, number);
  } else if (field->cpp_type() == Field::CPPTYPE_ENUM) {
    reflection.SetEnumValue(&message, field, number);
  } else {
    reflection.SetBool(&message, field, true);
  }
}

TEST(AnyDraft, HasAnErrorOrElsePlaysAndReadsBack) {
  int sound = 0;
  for (std::uint32_t seed = 0; seed < 210; ++seed) {
    SCOPED_TRACE(seed);
    std::mt19937 random(seed);
    wire::Draft draft = scenarios::draft_of(scenarios::shipped()[seed % scenarios::shipped().size()]);
    for (std::uint32_t changes = 0; changes <= seed % 3; ++changes) {
      spoil_a_field(draft, random);
    }

    const std::string file = scenarios::write_scenario_file(draft);
    if (std::ranges::all_of(scenarios::problems_in(draft), &wire::Problem::warning)) {
      ++sound;
      EXPECT_TRUE(scenarios::read_scenario_file(file).draft().SerializeAsString() ==
                  scenarios::tidied(draft).SerializeAsString());
      EXPECT_NO_THROW(TestGame(scenarios::scenario_of("spoilt", draft)).view());
    }
  }
  EXPECT_GT(sound, 20);
}

TEST(AnyFile, IsReadOrHasAnErrorWithItsPlace) {
  const std::string whole = duel_file + mill_objective + "[rules]\ngame.turns = 3\n";
  const std::vector<std::string> slips{"",  "\"", "'''", "[", "]",  "{", "}", ",",
                                       "=", ".",  "\n",  "#", "\\", "é", "”", "9"};

  for (std::uint32_t seed = 0; seed < 1000; ++seed) {
    std::mt19937 random(seed);
    std::string file = whole;
    for (std::uint32_t changes = 0; changes <= seed % 4; ++changes) {
      const std::size_t at = random() % file.size();
      const std::size_t cut = random() % 4;
      file.replace(at, cut, slips[random() % slips.size()]);
    }

    const wire::DraftReport report = scenarios::read_scenario_file(file);
    ASSERT_TRUE(report.has_draft() || !report.problems().empty()) << file;
    for (const wire::Problem& problem : report.problems()) {
      ASSERT_GE(std::min(problem.line(), problem.column()), 1) << file;
    }
  }
}

}  // namespace
}  // namespace sandtable::tests

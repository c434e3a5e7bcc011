#include "lab/writers.hpp"

#include <gmock/gmock.h>
#include <google/protobuf/struct.pb.h>
#include <google/protobuf/util/json_util.h>

#include "lab/figures.hpp"
#include "studies.hpp"

namespace sandtable::lab {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

// Every name that a scenario's author can choose is this one.
struct Named {
  explicit Named(const std::string& name, const RulesAsked& asked = {}) : study(study_of("khril", 100, asked)) {
    study.scenario.set_name(name);
    study.scenario.set_title(name);
    study.scenario.mutable_sides(0)->set_name(name);

    Tally tally = tally_of(90, 10);
    tally.games_by_turns[3] = 100;
    tally.weapons[name] = {.attacks = 400, .hits = 200, .damage = 5000, .kills = 50};
    tally.fallen[{10, 10}] = {30, 20};
    findings.tallies.assign(study.variants.size(), tally);
  }

  Study study;
  Findings findings;
};

TEST(LabWriters, EachSaysThatTheseAreBotsResults) {
  const Named single("Blue");
  const Named swept("Blue", {.sweep = "rifle.chance=40,80"});
  for (const auto write : {write_text, write_json, write_csv, write_html}) {
    EXPECT_THAT(write(single.study, single.findings), HasSubstr("results. People may play it differently."));
    EXPECT_THAT(write(swept.study, swept.findings), HasSubstr("results. People may play it differently."));
  }
}

TEST(LabWriters, NoneDividesByARunWithNoGames) {
  for (const RulesAsked& asked : {RulesAsked{}, RulesAsked{.presets = {"all"}}}) {
    const Study study = study_of("khril", 10, asked);
    const Findings findings{.tallies = std::vector<Tally>(study.variants.size()), .stopped = true};
    for (const auto write : {write_text, write_json, write_csv, write_html}) {
      EXPECT_THAT(write(study, findings), Not(::testing::ContainsRegex("[^a-z](nan|inf)[^a-z]")));
    }
  }
}

TEST(LabText, GivesWinsWithTheirIntervalAndSendsNoEscapeToTheTerminal) {
  const Named plain("Blue");
  EXPECT_THAT(write_text(plain.study, plain.findings), ::testing::ContainsRegex("Blue +90 +90.0% +82.6 to 94.5%"));

  const Named hostile("Blue\x1b[2J");
  EXPECT_THAT(write_text(hostile.study, hostile.findings), Not(HasSubstr("\x1b")));
}

TEST(LabJson, CarriesAnyNameAndAVariantForEachValue) {
  const std::string name = R"(The "Blues" \ Bleus é)";
  const Named named(name, {.sweep = "rifle.chance=40,80"});

  google::protobuf::Struct json;
  ASSERT_TRUE(google::protobuf::util::JsonStringToMessage(write_json(named.study, named.findings), &json).ok());
  EXPECT_EQ(json.fields().at("scenario").string_value(), name);
  EXPECT_EQ(json.fields().at("games").number_value(), 200);

  const auto& second = json.fields().at("variants").list_value().values(1).struct_value().fields();
  EXPECT_EQ(second.at("label").string_value(), "80");
  EXPECT_EQ(second.at("wins").list_value().values(0).number_value(), 90);
}

TEST(LabCsv, HasNoCellThatOpensAsAFormula) {
  for (const std::string name : {"=1+1", "+A1", "-A1", "@SUM(A1)", " =1+1", "\t=1+1", "\r=1+1", "Blue;=1+1"}) {
    const Named named(name);
    const std::string csv = write_csv(named.study, named.findings);
    EXPECT_THAT(csv, Not(::testing::ContainsRegex("(^|[,;\n])\"?[ \t\r]*[-=+@]"))) << name;
  }
}

TEST(LabCsv, QuotesTextAndHasARowForEachVariant) {
  const Named named(R"(Say "when", Bob)", {.sweep = "rifle.chance=40,80"});
  const std::string csv = write_csv(named.study, named.findings);

  EXPECT_THAT(csv, ::testing::StartsWith(R"("scenario","rifle.chance","games",)"));
  EXPECT_THAT(csv, HasSubstr("\r\n"
                             R"("Say ""when"", Bob","80",100,)"));
  EXPECT_EQ(std::ranges::count(csv, '\n'), 3);
}

TEST(LabPage, KeepsMarkupAsText) {
  Named named(R"(<u onclick="x">&)", {.sweep = "rifle.chance=40,80"});
  const auto rename_all = [&](auto& things) {
    for (auto& thing : things) {
      thing.set_name(named.study.scenario.name());
    }
  };
  rename_all(*named.study.scenario.mutable_table()->mutable_objectives());
  rename_all(*named.study.scenario.mutable_table()->mutable_features());

  const std::string html = write_html(named.study, named.findings);
  EXPECT_THAT(html, HasSubstr("&lt;u onclick=&quot;x&quot;&gt;&amp;"));
  EXPECT_THAT(html, Not(HasSubstr("<u ")));
  EXPECT_THAT(html, Not(HasSubstr("onclick=\"")));
}

TEST(LabPage, MarksWhereMenFellAndFetchesNothing) {
  const Named named("Blue");
  const std::string html = write_html(named.study, named.findings);
  EXPECT_THAT(html, HasSubstr("<title>Blue: 30</title>"));
  EXPECT_THAT(html, HasSubstr("<title>Red: 20</title>"));
  EXPECT_THAT(html, Not(::testing::ContainsRegex("<script|src=|href=\"[^#]")));
}

}  // namespace
}  // namespace sandtable::lab

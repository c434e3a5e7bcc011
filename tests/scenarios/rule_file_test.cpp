#include "scenarios/rule_file.hpp"

#include <gmock/gmock.h>

#include "common/limits.hpp"
#include "common/refusal.hpp"
#include "common/text.hpp"
#include "rules/systems.hpp"
#include "scenarios/library.hpp"

namespace sandtable::tests {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const rules::System& rules_of_khril() {
  return rules::find_system("fire-teams");
}

void add_to_set(wire::RuleSet& set, const std::string& name, const std::string& value) {
  wire::Setting& setting = *set.add_settings();
  setting.set_name(name);
  setting.set_value(value);
}

// The set's name and then each rule, or the refusal.
std::string reading_of(const std::string& bytes) {
  try {
    const wire::RuleSet set = scenarios::read_rule_file(rules_of_khril(), bytes);
    std::string reading = set.name();
    for (const wire::Setting& setting : set.settings()) {
      reading += fmt::format("; {}={}", setting.name(), setting.value());
    }
    return reading;
  } catch (const Refusal& refusal) {
    return refusal.what();
  }
}

// Two lines, so that what follows starts on line 3.
std::string headed(std::string_view rest) {
  return "system = \"fire-teams\"\nname = \"Café\"\n" + std::string(rest);
}

std::string in_utf16(const std::string& text, bool big_end_first) {
  std::string bytes;
  for (const char32_t character : U'\uFEFF' + decode_utf8(text).value()) {
    bytes += static_cast<char>(big_end_first ? character >> 8U : character);
    bytes += static_cast<char>(big_end_first ? character : character >> 8U);
  }
  return bytes;
}

TEST(RuleFile, IsWrittenForAPersonToRead) {
  wire::RuleSet set;
  set.set_name("Tuesday");
  add_to_set(set, "shot.cover", "-20");
  add_to_set(set, "move.prone", "1.50");
  add_to_set(set, "smg.sprays", "TRUE");

  EXPECT_EQ(scenarios::write_rule_file(rules_of_khril(), set),
            R"(# House rules for Sandtable: Fire teams. Whatever is not listed stays as it is.
format = 1
system = "fire-teams"
name = "Tuesday"

[rules]

# SMG: may spray (book: false; allowed: false or true)
smg.sprays = true

# A move, prone (book: 2; allowed: 0.5 to 20 inches)
move.prone = 1.5

# Target is in cover (book: -10; allowed: -100 to 100)
shot.cover = -20
)");
}

TEST(RuleFile, EveryRuleOfEverySystemReadsBackAtBothEndsOfItsRangeEvenFromNotepad) {
  for (const rules::System* system : rules::all_systems()) {
    for (const auto end : {&rules::HouseRule::least, &rules::HouseRule::most}) {
      wire::RuleSet set;
      set.set_system(std::string(system->name));
      for (const rules::HouseRule& rule : system->house_rules) {
        add_to_set(set, rule.name, rules::value_text(rule, rule.*end));
      }

      const std::string file = in_utf16(scenarios::write_rule_file(*system, set), false);
      EXPECT_EQ(scenarios::read_rule_file(*system, file).DebugString(), set.DebugString());
    }
  }
}

TEST(RuleFile, ANameStaysText) {
  for (const char* name : {R"(Bob's "best" \ set)", R"("""''' # = [rules])", "<b>&amp;</b> {} %s", "Żółw 🎲"}) {
    wire::RuleSet set;
    set.set_name(name);
    EXPECT_EQ(reading_of(scenarios::write_rule_file(rules_of_khril(), set)), name);
  }

  wire::RuleSet set;
  set.set_name("x\"\nrifle.chance = 0");
  EXPECT_THROW(scenarios::write_rule_file(rules_of_khril(), set), Refusal);
}

TEST(RuleFile, ReadsAlikeHoweverItWasSavedOrItsKeysAreWritten) {
  const std::string plain = headed("[rules]\nshot.cover = -20\nmove.prone = 3\n");

  for (const std::string& file : {
           plain,
           "\xEF\xBB\xBF" + plain,
           in_utf16(plain, false),
           in_utf16(plain, true),
           std::string("system = 'fire-teams'\r\nname = 'Caf\xE9'\r\nshot.cover = -20\r\nmove.prone = 3"),
           headed("shot.cover = -20\rmove.prone = 3\r"),
           headed("[rules]\n\"shot.cover\" = \"-20\"\n'move.prone' = 3.0\n"),
           headed("[rules.shot]\ncover = -20\n[rules.move]\nprone = +3\n"),
           headed("[shot]\ncover = -20\n[move]\nprone = 3\n"),
           headed("rules = { shot = { cover = -20 }, move.prone = 3 }\n"),
       }) {
    EXPECT_EQ(reading_of(file), "Café; move.prone=3; shot.cover=-20") << printable(file);
  }
}

TEST(RuleFile, TheFirstMistakeGetsItsLineWithTheNearestNameOrTheRange) {
  EXPECT_EQ(reading_of(headed("\"shot.covr\" = -20\n\"rifle.chance\" = 900")),
            "Line 3, column 1: There is no house rule \"shot.covr\". Did you mean shot.cover?");
  EXPECT_EQ(reading_of(headed("[rifle]\nchance = 900")),
            "Line 4, column 1: rifle.chance must be a whole number from 0 to 200, not \"900\".");
  EXPECT_EQ(reading_of(headed("rifle.chance = 1\n\"rifle.chance\" = 2")),
            "Line 4, column 1: rifle.chance is given twice.");
  EXPECT_THAT(reading_of("\nsystem = 'fire-team'"), HasSubstr("Line 2, column 10: system cannot be \"fire-team\""));
}

TEST(RuleFile, ATypingHabitThatTomlForbidsIsNamed) {
  EXPECT_THAT(reading_of(headed("move.prone = 1,5")), HasSubstr("Write a decimal with a point"));
  EXPECT_THAT(reading_of(headed("shot.cover = –20")), HasSubstr("Write a minus sign with the hyphen key"));
  EXPECT_THAT(reading_of(headed("shot.cover\u00A0= 5")), HasSubstr("no-break space"));
  EXPECT_THAT(reading_of("system = “fire-teams”"), HasSubstr("Use straight quotes"));
}

TEST(RuleFile, AFileForOtherRulesSaysSo) {
  rules::System other = rules_of_khril();
  other.name = "galleys";
  other.title = "Galleys";

  EXPECT_THAT([&] { scenarios::read_rule_file(other, headed("")); },
              testing::ThrowsMessage<Refusal>(HasSubstr("are for Fire teams, so they cannot be used with Galleys")));
}

TEST(RuleFile, AnythingElseSaysWhatItIs) {
  EXPECT_THAT(reading_of(""), HasSubstr("does not say which rules it is for"));
  EXPECT_THAT(reading_of(headed("format = 2\nnovelty = []")), HasSubstr("needs a newer Sandtable"));
  EXPECT_THAT(reading_of(headed("[[side]]")), HasSubstr("is a scenario"));
  EXPECT_THAT(reading_of(std::string("PK\3\4\0\0", 6)), HasSubstr("not plain text"));
  EXPECT_THAT(reading_of("{\\rtf1\\ansi}"), HasSubstr("not plain text"));
  EXPECT_THAT(reading_of(in_utf16(headed(""), false) + "x"), HasSubstr("not plain text"));
  EXPECT_THAT(reading_of(headed(std::string(limits::rule_file_bytes, '#'))), HasSubstr("30 KB at most"));
}

TEST(Departures, TellTheScenariosOwnRulesFromThePlayers) {
  wire::RuleSet scenarios_own;
  add_to_set(scenarios_own, "game.turns", "12");
  add_to_set(scenarios_own, "man.grenades", "0");
  state::Scenario scenario = scenarios::find_shipped("khril");
  *scenario.mutable_settings() = scenarios_own.settings();

  rules::HouseValues values = scenarios::house_values(scenario);
  values.set("rifle.chance", "60");
  values.set("man.grenades", "3");

  std::vector<std::string> found;
  for (const wire::HouseRule& rule : scenarios::departures(rules_of_khril(), values, scenario)) {
    found.push_back(fmt::format("{}: {}, scenario {}, book {}", rule.name(), rule.value(), rule.scenario_value(),
                                rule.book_value()));
  }
  EXPECT_THAT(found, ElementsAre("rifle.chance: 60, scenario 80, book 80", "man.grenades: 3, scenario 0, book 3",
                                 "game.turns: 12, scenario 12, book 8"));
}

}  // namespace
}  // namespace sandtable::tests

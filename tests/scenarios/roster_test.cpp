#include "scenarios/roster.hpp"

#include <gmock/gmock.h>

#include "common/limits.hpp"
#include "common/text.hpp"
#include "made_files.hpp"
#include "scenarios/drafts.hpp"
#include "scenarios/library.hpp"
#include "scenarios/problems.hpp"

namespace sandtable::tests {
namespace {

using scenarios::read_roster;
using ::testing::AllOf;
using ::testing::HasSubstr;

constexpr const char* clean_roster =
    "side,team,name,weapon\n"
    "Blue,1,Müller,smg\n"
    "Blue,1,O'Neil,rifle\n"
    "Blue,2,Van Dyke,lmg\n"
    "Red,1,Zeller,rifle\n"
    "Red,2,Young,smg\n";

wire::Draft draft_for_roster(const std::string& scenario = "khril") {
  return scenarios::draft_of(scenarios::find_shipped(scenario));
}

// The pieces, or else the problems.
std::string roster_as_read(const std::string& file, const std::string& scenario = "khril") {
  const wire::DraftReport report = read_roster(draft_for_roster(scenario), file);
  EXPECT_EQ(report.has_draft(), report.problems().empty());

  std::string text;
  for (const wire::DraftSide& side : report.draft().sides()) {
    for (const wire::DraftPiece& piece : side.pieces()) {
      text += fmt::format("{},{},{},{}{}\n", side.name(), piece.team(), piece.name(), piece.kind(),
                          piece.cards() > 0 ? fmt::format(",{}", piece.cards()) : "");
    }
  }
  for (const wire::Problem& problem : report.problems()) {
    EXPECT_EQ(problem.line() > 0, problem.text().starts_with(fmt::format("Row {} ", problem.line())));
    text += fmt::format("{} {}\n", problem.text(), problem.mend());
  }
  return text;
}

std::string notes_on_roster(const wire::DraftReport& report) {
  return fmt::format("{}", fmt::join(report.notes(), " "));
}

std::string roster_with(std::string_view old_part, std::string_view new_part) {
  return with_each_replaced(clean_roster, old_part, new_part);
}

std::string roster_in_utf16(const std::string& text, bool is_big_endian) {
  std::string bytes;
  for (const char32_t character : decode_utf8(text).value_or(U"")) {
    const char pair[] = {static_cast<char>(character), static_cast<char>(character >> 8)};
    bytes += {pair[is_big_endian ? 1 : 0], pair[is_big_endian ? 0 : 1]};
  }
  return bytes;
}

TEST(ARoster, ReadsTheSameHoweverItWasSaved) {
  const std::string clean = clean_roster;
  ASSERT_EQ("side,team,name,weapon\n" + roster_as_read(clean), clean);

  const std::vector<std::string> variants{
      roster_with(",", ";"),
      roster_with(",", "\t"),
      roster_with("\n", "\r"),
      "sep=:\r\n" + roster_with(",", ":"),
      "\uFEFF" + roster_with("\n", "\r\n"),
      roster_with("ü", "\xFC"),
      roster_in_utf16("\uFEFF" + roster_with(",", "\t"), false),
      roster_in_utf16("\uFEFF" + clean, true),
      roster_in_utf16(clean, false),
      roster_in_utf16(clean, true),
      "Saturday, the mill, by side and name\n\nName,Khril\n" + roster_with(",", ";"),
      ",,,,\n," + with_each_replaced(roster_with(",", ",,"), "\n", ",\n,,\n,"),
      roster_with(",", " \u00A0, "),
      "\"" + with_each_replaced(roster_with(",", "\" , \""), "\n", "\"\n\"") + "\"",
      "\"" + roster_with("\n", "\"\n\"") + "\"",
      roster_with("Van Dyke", "\"Van\r\nDyke\""),
      roster_with("Red,1", "SIDE,Team,Name,Weapon\nred,1"),
      roster_with("Red,1", "side,team,name,weapon,cards\nRed,1"),
      clean + "Total,,5,\n# checked\nThe figures are in the blue box under the stairs.\n",
      ("Weapon,Painted by,NAME:,Squad,Side\nSub-machine gun,\"Jo,\nAl\",Müller,Team 1,Blue\nRifles,,O'Neil,1st,BLUE\n"
       "Light machine gun,,Van  Dyke,2.0,Blue\nRIFLE,,Zeller,A,Red\nS.M.G.,,Young,Squad b,Red"),
      ("side;team;name;weapon\nBlue;1,0;Müller;submachinegun\n;;O'Neil;rifle\n;two;Van Dyke;LMG\nRed\n;Alpha\n"
       ";;Zeller;rifle\n;Bravo;Young;smg"),
  };
  const std::string expected = read_roster(draft_for_roster(), clean).draft().DebugString();
  for (const std::string& variant : variants) {
    EXPECT_TRUE(read_roster(draft_for_roster(), variant).draft().DebugString() == expected)
        << variant << roster_as_read(variant);
  }
}

TEST(ARoster, NotesWhatItPassedOverOrSupplied) {
  EXPECT_THAT(notes_on_roster(read_roster(
                  draft_for_roster(), "side,team,name,weapon,rank,cards\nBlue,HQ,A,smg,Sgt,3\n,,B,smg\nTotal,,2\n")),
              AllOf(::testing::StartsWith("Read 2 men for Blue."), HasSubstr("Ignored the column \"rank\"."),
                    HasSubstr("Found no piece in row 4."), HasSubstr("from the row above in row 3."),
                    HasSubstr("\"HQ\" is 1"), HasSubstr("Ignored the cards")));
}

TEST(ARoster, HasTheWeaponsOfItsRules) {
  EXPECT_THAT(
      roster_as_read("side,name,weapon,cards\nX,A,Light machine gun,3.0\nX,B,MG,\nY,C,Revolver,12", "crossroads"),
      "X,1,A,machine-gun,3\nX,1,B,machine-gun\nY,1,C,pistol,12\n");
  EXPECT_THAT(roster_as_read("side,unit,type\nX,A,Heavy tank\nX,B,AT guns\nY,C,light", "tank-country"),
              "X,1,A,heavy-tanks\nX,1,B,anti-tank-guns\nY,1,C,light-tanks\n");
}

TEST(ARoster, NamesEveryRowThatIsInDoubt) {
  const std::string said = roster_as_read(
      "Title\nside,team,name,weapon\nBlue,1,\"Al\nBo\",Machine gun\n\nBlue,1.5,Cy,bazooka\nBlue,A,al bo,\nRed,,Di,smg\n"
      "Red,51,,smg\nBleu,1,Ed,smg\nRed,1,Smith, J,smg\n");
  for (const char* words :
       {"Row 3 has the weapon \"Machine gun\", which could be more than one. Write ", "Row 5 has the team \"1.5\".",
        "Row 5 has the weapon \"bazooka\", which is not in", "Row 6 has the name \"al bo\", and so has row 3.",
        "Row 6 has the team \"A\".", "Row 6 has no weapon.", "Row 7 has no team.", "Row 8 has no name.",
        "Row 8 has the team \"51\".",
        "Row 9 has the side \"Bleu\", but a scenario has only two sides. Did you mean Blue?",
        "Row 10 has more cells than the header"}) {
    EXPECT_THAT(said, HasSubstr(words));
  }
  EXPECT_EQ(std::ranges::count(said, '\n'), 11);
}

TEST(ARoster, IsRefusedWithTheCause) {
  std::string crowd = "side,team,name,weapon\n";
  for (int man = 0; man <= limits::pieces_a_side; ++man) {
    crowd += fmt::format("Blue,1,Man {},rifle\n", man);
  }

  const std::vector<std::pair<std::string, std::string>> cases{
      {"PK\x03\x04 sheet", "save it as CSV"},
      {"", "No row heads"},
      {"Blue,1,Al,rifle", "the headings side, team, name and weapon"},
      {"side,team,name,weapon\n", "no men under them"},
      {roster_with("weapon", "wepon"), "Row 1 has no column headed \"weapon\". If \"wepon\" is meant"},
      {std::string("Blue,1,Al,smg\n") + clean_roster, "Row 1 has \"Al\" above the header. Move row 2 to the top."},
      {roster_with("team", "Name"), "Row 1 heads two columns"},
      {roster_with("Zeller", std::string(41, 'z')), "40 characters at most"},
      {with_each_replaced(roster_with("Zeller", "\"Zeller"), "Young", "Young\""), "Row 5 opens a quote"},
      {roster_with("Red", "Bleu") + "Blue,2,Ed,smg", "Row 5 has the side \"Bleu\", which looks like a slip"},
      {"side,name,weapon\nBlue,Adams,smg", "and so has a man of \"Red\""},
      {crowd, "Row 202 takes \"Blue\" past 200 men"},
      {std::string(limits::roster_bytes + 1, ','), "1 MB at most"},
  };
  for (const auto& [file, cause] : cases) {
    EXPECT_THAT(roster_as_read(file), HasSubstr(cause));
  }
  EXPECT_THAT(roster_as_read("side,name,weapon,cards\nX,A,smg,many", "crossroads"), HasSubstr("from 1 to 12"));
  EXPECT_THAT(roster_as_read(clean_roster, "invasion"), HasSubstr("on a free table"));
}

TEST(ARoster, ReplacesOnlyTheSidesThatItNames) {
  const wire::Draft before = draft_for_roster();
  const wire::Draft red = read_roster(before, "side,team,name,weapon\nRED,2,New,smg\nRED,2,stein,lmg").draft();
  EXPECT_EQ(red.sides(0).DebugString(), before.sides(0).DebugString());
  EXPECT_EQ(red.sides(1).name(), "Red");
  ASSERT_EQ(red.sides(1).pieces_size(), 2);
  EXPECT_EQ(red.sides(1).pieces(1).at().DebugString(), before.sides(1).pieces(8).at().DebugString());

  const wire::DraftReport renamed = read_roster(before, "side,name,weapon\nGuards,A,smg\nBlue,B,smg");
  EXPECT_EQ(renamed.draft().sides(1).name(), "Guards");
  EXPECT_THAT(notes_on_roster(renamed), HasSubstr("Guards takes the place of the side \"Red\"."));
}

TEST(ARoster, OfOneUnknownSideTakesOnlyASideWithNoMen) {
  const std::string file = "side,name,weapon\nRedd,Adams,smg";
  EXPECT_EQ(roster_as_read(file),
            "Row 2 has the side \"Redd\", which is neither of the scenario's. Did you mean Red? "
            "For a new name, rename the side in the editor first.\n");

  wire::Draft draft = draft_for_roster();
  draft.mutable_sides(1)->clear_pieces();
  EXPECT_EQ(read_roster(draft, file).draft().sides().at(1).name(), "Redd");
}

TEST(ARoster, TakesAnAccentedSideInAnyCase) {
  EXPECT_EQ(roster_as_read("side,name,weapon\nFrançais,A,smg\nFRANÇAIS,B,smg\nRed,C,smg"),
            "Français,1,A,smg\nFrançais,1,B,smg\nRed,1,C,smg\n");
}

TEST(AWrittenRoster, ReadsBackTheSame) {
  for (const char* scenario : {"khril", "the-hill", "crossroads", "tank-country"}) {
    const wire::Draft draft = draft_for_roster(scenario);
    EXPECT_EQ(read_roster(draft, scenarios::write_roster(draft)).draft().DebugString(), draft.DebugString());
  }
}

TEST(AWrittenRoster, HasNoCellThatOpensAsAFormula) {
  wire::Draft draft = draft_for_roster();
  draft.mutable_sides(0)->set_name("=Blue");
  int man = 0;
  for (const char* name : {"=1+1", "+A1", "-A1", "@SUM(A1)", "a;=1", "\"=1\", 2", "'=1", "\uFF1D1", "'Arry"}) {
    draft.mutable_sides(0)->mutable_pieces(man++)->set_name(name);
  }

  const std::string file = scenarios::write_roster(draft);
  EXPECT_THAT(file,
              ::testing::StartsWith("\uFEFF\"side\",\"team\",\"name\",\"weapon\"\r\n\"'=Blue\",\"1\",\"'=1+1\","));
  EXPECT_THAT(file, AllOf(HasSubstr("\"'\uFF1D1\""), Not(::testing::ContainsRegex("[,;\n]\"* *[-=+@]"))));
  EXPECT_EQ(read_roster(draft, file).draft().DebugString(), draft.DebugString());

  draft.mutable_sides(0)->mutable_pieces(0)->set_name(" \u3000=1");
  draft.mutable_sides(0)->mutable_pieces(1)->set_name("\t\r=1");
  EXPECT_THAT(scenarios::write_roster(draft), AllOf(HasSubstr("\"' \u3000=1\""), HasSubstr("\"?\?=1\"")));
}

TEST(ARoster, ThatIsSpoiltGivesProblemsOrAPlayableDraft) {
  std::mt19937 random(1);
  wire::Draft draft = draft_for_roster();
  draft.mutable_table()->clear_features();
  draft.mutable_table()->clear_objectives();

  int read = 0;
  for (int round = 0; round < 300; ++round) {
    const std::string file = spoilt(clean_roster, random);
    const wire::DraftReport report = read_roster(draft, file);
    ASSERT_EQ(report.has_draft(), report.problems().empty()) << file;
    ASSERT_TRUE(wire::DraftReport().ParseFromString(report.SerializeAsString())) << file;

    if (report.has_draft() && ++read % 4 == 0) {
      for (const wire::Problem& problem : scenarios::problems_in(report.draft())) {
        EXPECT_TRUE(problem.warning()) << problem.text() << file;
      }
    }
  }
  EXPECT_GT(read, 20);
}

}  // namespace
}  // namespace sandtable::tests

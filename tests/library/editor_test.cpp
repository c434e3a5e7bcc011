#include <fmt/format.h>

#include "common/limits.hpp"
#include "tests/library/club.hpp"

namespace sandtable::testing {
namespace {

using Editor = WithALibrary;

TEST_F(Editor, ADraftIsCheckedLookedIntoAndWrittenAsFilesThatReadBack) {
  wire::Draft draft = ann.secret_draft("St Jude's Mühle!");

  wire::Request request;
  *request.mutable_write_scenario_file()->mutable_draft() = draft;
  const wire::TextFile file = ann.call(request).text_file();
  EXPECT_EQ(file.name(), "st-judes-mühle.toml");
  request.mutable_read_scenario_file()->set_file(file.contents());
  EXPECT_EQ(ann.call(request).draft_report().draft().DebugString(), draft.DebugString());

  *request.mutable_write_roster()->mutable_draft() = draft;
  const wire::TextFile roster = ann.call(request).text_file();
  EXPECT_EQ(roster.name(), "st-judes-mühle-roster.csv");
  *request.mutable_read_roster()->mutable_draft() = draft;
  request.mutable_read_roster()->set_file(replaced(roster.contents(), "Ames", "Amos"));
  EXPECT_EQ(ann.call(request).draft_report().draft().sides(0).pieces(0).name(), "Amos");

  *request.mutable_look_in_draft()->mutable_draft() = draft;
  *request.mutable_look_in_draft()->mutable_from() = draft.sides(0).pieces(0).at();
  EXPECT_GT(ann.call(request).sight().ground().outlines_size(), 0);

  draft.mutable_sides(1)->mutable_pieces(2)->set_kind("catapult");
  *request.mutable_check_draft()->mutable_draft() = draft;
  const wire::DraftReport report = ann.call(request).draft_report();
  EXPECT_FALSE(report.has_draft());
  ASSERT_GT(report.problems_size(), 0);
  EXPECT_EQ(report.problems(0).subject().ShortDebugString(), "kind: SUBJECT_KIND_PIECE side: 1 index: 2");
  EXPECT_THAT(ann.attempt(ann.game_of(draft)), IsRefused(wire::REFUSAL_CODE_MALFORMED, "catapult"));
  EXPECT_EQ(rows_in("games"), 0);
}

TEST_F(Editor, ASurpriseOfEachLayoutIsSavedAndPlayed) {
  for (const std::string system : {"armour", "island", "campaign"}) {
    const wire::Request surprise = request_from(fmt::format("surprise_me {{ system: '{}' seed: 7 }}", system));
    const std::string id = "surprise-" + system;

    ASSERT_TRUE(ann.save(id, 0, ann.call(surprise).draft_report().draft()).has_library_scenario()) << system;
    EXPECT_EQ(seated("Bob", ann.call(ann.game_of(id)).invitations(), 0).snapshot().scenario().system(), system);
  }
  EXPECT_THAT(ann.attempt(request_from("surprise_me { system: 'chess' }")),
              IsRefused(wire::REFUSAL_CODE_MALFORMED, "chess"));
}

TEST_F(Editor, TheLabPlaysADraftThatWasNeverSaved) {
  wire::Request request = request_from(fmt::format("run_lab {{ club_secret: '{}' games: 1 }}", server.club_secret()));
  wire::Draft& draft = *request.mutable_run_lab()->mutable_draft();
  draft = ann.secret_draft();
  draft.mutable_sides(1)->set_name("Partisans");

  EXPECT_EQ(ann.call(request).lab_report().sides(1).name(), "Partisans");
  EXPECT_THAT(Client(server).attempt(request), IsRefused(wire::REFUSAL_CODE_NOT_ALLOWED, "Open the editor"));
}

TEST_F(Editor, OnlyARequestThatCarriesAScenarioMayBeLarge) {
  const std::string file = ann.file_of(ann.secret_draft());
  wire::Request request;
  request.mutable_read_scenario_file()->set_file(file + "\n#" + std::string(limits::frame_bytes * 2, '-'));
  EXPECT_EQ(ann.call(request).draft_report().draft().title(), "The Old Mill");

  EXPECT_THAT(ann.attempt(requests::rename(std::string(limits::request_bytes, 'n'))),
              IsRefused(wire::REFUSAL_CODE_MALFORMED, "bytes at most"));
}

}  // namespace
}  // namespace sandtable::testing

#include "files.hpp"
#include "support/club_night.hpp"
#include "support/matchers.hpp"

namespace sandtable::testing {
namespace {

class Replay : public ::testing::Test {
 protected:
  ServerProcess server;
  Match match{server, {setting("game.turns", "50")}};
};

TEST_F(Replay, ShowsEverythingOnlyOnceTheGameIsOver) {
  match.play_until([&] { return match.ann.update().view().DebugString().find("role: \"back\"") != std::string::npos; });
  wire::Request look = requests::look(1);
  look.mutable_look()->set_at_update(1);
  look.mutable_look()->set_all_shown(true);

  for (const wire::Request& request : {timeline_request(true), moment_request(1, true), look}) {
    EXPECT_THAT(match.ann.attempt(request), IsRefused(wire::REFUSAL_CODE_NOT_ALLOWED, "once the game is over"));
  }
  EXPECT_FALSE(match.ann.call(timeline_request()).timeline().has_two_views());

  const wire::Update before = match.ann.update();
  concede(match);
  EXPECT_TRUE(match.ann.call(timeline_request()).timeline().has_two_views());

  const wire::Moment own = match.ann.call(moment_request(before.number())).moment();
  const wire::Moment all = match.ann.call(moment_request(own.other_update(), true)).moment();
  EXPECT_EQ(own.view().DebugString(), before.view().DebugString());
  EXPECT_EQ(all.other_update(), before.number());
  EXPECT_THAT(own.view().DebugString(), ::testing::HasSubstr("role: \"back\""));
  EXPECT_THAT(all.view().DebugString(), ::testing::Not(::testing::HasSubstr("role: \"back\"")));
}

TEST_F(Replay, RefusesAStepThatTheGameDoesNotHave) {
  for (const std::uint32_t update : {0U, match.ann.update().number() + 1, 0xFFFFFFFFU}) {
    EXPECT_THAT(match.ann.attempt(moment_request(update)), IsRefused(wire::REFUSAL_CODE_ILLEGAL, "no step"));
  }
  EXPECT_THAT(Client(server).attempt(timeline_request()), IsRefused(wire::REFUSAL_CODE_NOT_ALLOWED, "Open a game"));
}

TEST_F(Replay, LooksFromWhereAManStoodThen) {
  const std::uint32_t update = match.ann.update().number();
  const auto sight = [&](std::uint32_t at_update) {
    wire::Request look = requests::look(1);
    look.mutable_look()->set_at_update(at_update);
    return match.ann.call(look).sight().SerializeAsString();
  };

  const std::string then = sight(0);
  match.ann.call(request_from("give_order { order { verb: 'place' piece: 1 answers { point { x: 200 y: 2600 } } } }"));
  EXPECT_FALSE(sight(0) == then);
  EXPECT_TRUE(sight(update) == then);
}

TEST_F(Replay, HasAChapterForEachTurnAndMarksWhatWasTakenBack) {
  match.play_until([&] { return match.ann.update().view().stage() == "Turn 2 of 50"; });
  const std::uint32_t second_turn = match.ann.update().number();
  match.play_until([&] { return match.ann.update().can_undo(); });
  const std::uint32_t undone = match.ann.update().number();
  match.ann.call(requests::undo(undone));

  const wire::Timeline timeline = match.ann.call(timeline_request()).timeline();
  EXPECT_EQ(timeline.updates(), undone + 1);
  EXPECT_EQ(text_of(timeline.taken_back()),
            "first: " + std::to_string(undone) + " last: " + std::to_string(undone) + "\n");
  EXPECT_EQ(timeline.chapters(0).title(), "Setting up");
  EXPECT_EQ(timeline.chapters(2).title(), "Turn 2 of 50");
  EXPECT_EQ(timeline.chapters(2).update(), second_turn);
}

TEST_F(Replay, TheReportKeepsMarkupAsText) {
  const std::string markup = "<script>'&\"</svg>";
  match.ann.call(requests::rename(markup));
  match.ann.call(requests::say(markup));
  match.bob.catch_up();
  play_until_rolls(match, 1);
  concede(match);

  // A scenario's names can come from outside too.
  stored::Export file = whole_export(server, match.game);
  file.mutable_info()->set_title(markup);
  file.mutable_info()->set_briefing(markup);
  file.mutable_info()->mutable_sides(0)->set_name(markup);
  file.mutable_scenario()->set_title(markup);
  file.mutable_scenario()->mutable_sides(0)->set_name(markup);
  file.mutable_scenario()->mutable_table()->mutable_objectives(0)->set_name(markup);
  for (stored::Entry& entry : *file.mutable_entries()) {
    for (state::Told& told : *entry.mutable_told()) {
      told.mutable_event()->set_text(markup);
    }
  }

  const TempFolder elsewhere;
  ASSERT_EQ(command_on_file("import", resealed(file), {"--data", elsewhere.path()}).errors, "");
  const std::string report = written_by("report", elsewhere.path(), match.game);

  const std::string text = "&lt;script&gt;&#39;&amp;&quot;&lt;/svg&gt;";
  EXPECT_EQ(report.find("<script"), std::string::npos);
  for (const std::string& place : {"<h1>" + text, "played by " + text, "</bdi>:</b> " + text, "<h3>" + text}) {
    EXPECT_NE(report.find(place), std::string::npos) << place;
  }
}

}  // namespace
}  // namespace sandtable::testing

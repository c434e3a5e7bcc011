#include <fmt/format.h>

#include "common/limits.hpp"
#include "tests/library/club.hpp"

namespace sandtable::testing {
namespace {

using Library = WithALibrary;

wire::Request rules_of(const std::string& scenario) {
  return request_from(fmt::format("read_rules {{ scenario: '{}' }}", scenario));
}

TEST_F(Library, ASavedScenarioIsListedAndOpenedAfterARestart) {
  const wire::Draft draft = ann.secret_draft();
  const wire::LibraryScenario saved = ann.save(mill, 0, draft).library_scenario();
  EXPECT_EQ(saved.revision(), 1);
  EXPECT_EQ(saved.info().name(), mill);
  EXPECT_TRUE(saved.info().has_secrets());
  EXPECT_EQ(saved.info().sides(0).commands_size(), 2);

  ann.save("a-later-one", 0, ann.secret_draft("The Ford"));
  ann.call(requests::rename("Annie"));
  restart();

  const wire::Library library = ann.library();
  ASSERT_EQ(library.scenarios_size(), 2);
  EXPECT_EQ(library.scenarios(0).info().title(), "The Ford");
  EXPECT_EQ(library.scenarios(1).info().owner().name(), "Annie");
  EXPECT_EQ(ann.open(mill).draft().DebugString(), draft.DebugString());
}

TEST_F(Library, AResentSaveCountsOnceAndAStaleOneIsRefused) {
  wire::Draft draft = ann.secret_draft();
  ann.save(mill, 0, draft);
  EXPECT_EQ(ann.save(mill, 0, draft).library_scenario().revision(), 1);

  draft.set_summary("Second thoughts");
  EXPECT_EQ(ann.save(mill, 1, draft).library_scenario().revision(), 2);
  restart();
  EXPECT_EQ(ann.save(mill, 1, draft).library_scenario().revision(), 2);

  draft.set_summary("From the other tablet");
  EXPECT_THAT(ann.save(mill, 1, draft), IsRefused(wire::REFUSAL_CODE_STALE, "another window"));
  EXPECT_EQ(ann.open(mill).draft().summary(), "Second thoughts");

  EXPECT_THAT(ann.remove(mill), IsDone());
  EXPECT_THAT(ann.remove(mill), IsDone());
  EXPECT_THAT(ann.save(mill, 2, draft), IsRefused(wire::REFUSAL_CODE_STALE, "deleted"));
  EXPECT_EQ(ann.library().scenarios_size(), 0);
}

TEST_F(Library, OnlyItsOwnerChangesAScenarioAndABadSaveStoresNothing) {
  wire::Draft draft = ann.secret_draft();
  ann.save(mill, 0, draft);

  // Even the very same bytes are refused, or he could test his guesses at the secrets.
  Author bob(server, "Bob");
  EXPECT_THAT(bob.save(mill, 1, draft), IsRefused(wire::REFUSAL_CODE_NOT_ALLOWED, "Only its owner"));
  EXPECT_THAT(bob.remove(mill), IsRefused(wire::REFUSAL_CODE_NOT_ALLOWED, "Only its owner"));
  EXPECT_THAT(bob.save("crossroads", 0, draft), IsRefused(wire::REFUSAL_CODE_NOT_ALLOWED, "comes with Sandtable"));
  EXPECT_THAT(bob.save("two\nlines", 0, draft), IsRefused(wire::REFUSAL_CODE_MALFORMED, "id needs"));

  draft.mutable_sides(0)->mutable_pieces(0)->mutable_at()->set_x(-500);
  EXPECT_THAT(bob.save("bobs-own-one", 0, draft), IsRefused(wire::REFUSAL_CODE_MALFORMED, "Ames"));
  EXPECT_EQ(rows_in("scenarios"), 1);
}

TEST_F(Library, AFullLibraryTakesChangesButNothingNew) {
  wire::Draft draft = ann.secret_draft();
  ann.save(mill, 0, draft);
  change_database(
      fmt::format("WITH RECURSIVE n (i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < {}) INSERT INTO scenarios "
                  "SELECT 'copy-of-' || i, owner, 1, 0, 'copy', NULL, info, x'' FROM n, scenarios",
                  limits::library_scenarios));

  EXPECT_THAT(ann.save("one-too-many", 0, draft), IsRefused(wire::REFUSAL_CODE_NOT_ALLOWED, "library is full"));
  draft.set_summary("Changed");
  EXPECT_EQ(ann.save(mill, 1, draft).library_scenario().revision(), 2);
  EXPECT_EQ(ann.library().scenarios_size(), limits::library_scenarios);
}

TEST_F(Library, AnIdOrAnOnlyTitleWorksWhereverAShippedNameDoes) {
  ann.save(mill, 0, ann.secret_draft());

  for (const std::string name : {mill, "the old MILL"}) {
    EXPECT_EQ(ann.call(ann.game_of(name)).invitations().game().scenario().title(), "The Old Mill");
    EXPECT_EQ(ann.call(requests::glance_at_scenario(name)).picture().view().pieces_size(), 10);
    EXPECT_EQ(ann.call(rules_of(name)).rule_book().system(), "burst-fire");

    const wire::Request run = request_from(
        fmt::format("run_lab {{ club_secret: '{}' scenario: '{}' games: 1 }}", server.club_secret(), name));
    EXPECT_EQ(ann.call(run).lab_report().games_wanted(), 1);
  }
  EXPECT_THAT(ann.attempt(ann.game_of("The Old Mil")), IsRefused(wire::REFUSAL_CODE_NOT_ALLOWED, "The Old Mill"));

  Author bob(server, "Bob");
  bob.save("bobs-own-one", 0, bob.open(mill).draft());
  EXPECT_THAT(ann.attempt(ann.game_of("The Old Mill")),
              IsRefused(wire::REFUSAL_CODE_NOT_ALLOWED, "bobs-own-one (by Bob) or the-mills-id (by Ann)"));
}

TEST_F(Library, NothingIsListedOrFoundByTitleWithoutTheClubLink) {
  ann.save(mill, 0, ann.secret_draft());

  Client stranger(server);
  for (const char* text : {"list_scenarios { club_secret: 'guess' }", "open_editor { club_secret: 'guess' }",
                           "request_ticket { kind: FILE_KIND_PICTURE }", "request_ticket { kind: FILE_KIND_MAP }"}) {
    EXPECT_THAT(stranger.attempt(request_from(text)), IsRefused(wire::REFUSAL_CODE_BAD_LINK, "club link"));
  }
  for (const char* text : {"open_scenario { scenario: 'the-mills-id' }", "check_draft {}", "look_in_draft {}",
                           "surprise_me {}", "save_scenario {}", "delete_scenario {}", "read_scenario_file {}",
                           "read_roster {}", "write_scenario_file {}", "write_roster {}"}) {
    EXPECT_THAT(stranger.attempt(request_from(text)), IsRefused(wire::REFUSAL_CODE_NOT_ALLOWED, "Open the editor"));
  }

  EXPECT_THAT(stranger.attempt(rules_of("the old mill")), IsRefused(wire::REFUSAL_CODE_NOT_ALLOWED, "no scenario"));
  stranger.call(requests::list_games());
  EXPECT_THAT(all_bytes(stranger), AllOf(Not(HasSubstr("The Old Mill")), Not(HasSubstr(mill))));
}

TEST_F(Library, EditingOrDeletingLeavesARunningGameAsItWas) {
  wire::Draft draft = ann.secret_draft();
  ann.save(mill, 0, draft);
  Client bob = seated("Bob", ann.call(ann.game_of(mill)).invitations(), 0);
  const wire::Snapshot before = bob.snapshot();

  draft.mutable_table()->clear_features();
  draft.mutable_sides(0)->set_secret_briefing("Forget the gold.");
  ASSERT_EQ(ann.save(mill, 1, draft).library_scenario().revision(), 2);
  ann.remove(mill);
  restart();
  bob.reconnect();

  EXPECT_EQ(bob.snapshot().table().DebugString(), before.table().DebugString());
  EXPECT_EQ(bob.snapshot().secret_briefings(0).text(), blue_secret);
  EXPECT_EQ(bob.snapshot().scenario().owner().name(), "Ann");
}

TEST_F(Library, AScenarioOutlivesItsOwnerWithoutGivingUpItsSecrets) {
  ann.save(mill, 0, ann.secret_draft());
  Author bob(server, "Bob");
  Client cid = seated("Cid", bob.call(bob.game_of(mill)).invitations(), 0);

  const std::string owner = ann.library().scenarios(0).info().owner().id();
  const Finished deleted =
      sandtable_command({"admin", "delete-member", owner, "--yes", "--data", server.data().path()});
  ASSERT_EQ(deleted.status, 0) << deleted.errors;
  server.kill();
  server.start();
  bob.come_back();
  cid.reconnect();

  EXPECT_FALSE(cid.snapshot().scenario().has_owner());
  EXPECT_FALSE(bob.library().scenarios(0).info().has_owner());

  // A newcomer has no id, and nor has its owner now.
  Client newcomer(server);
  const Client dan = seated("Dan", newcomer.call(bob.game_of(mill)).invitations(), 0);
  EXPECT_THAT(bob.save(mill, 1, bob.open(mill).draft()), IsRefused(wire::REFUSAL_CODE_NOT_ALLOWED, "Only its owner"));
  EXPECT_THAT(all_bytes(bob) + all_bytes(dan), Not(HasSubstr(blue_secret)));

  EXPECT_THAT(bob.remove(mill), IsDone());
  EXPECT_EQ(bob.library().scenarios_size(), 0);
}

TEST_F(Library, AResentCreateGameGivesTheSameGameWithNewInvitations) {
  wire::Request create = ann.game_of(ann.secret_draft());
  create.mutable_create_game()->set_id("one-game-only");
  const wire::Invitations first = ann.call(create).invitations();
  Client bob = seated("Bob", first, 0);
  bob.call(request_from("pass_seat { seat: 0 latecomer: true }"));
  restart();

  // Blue's seat is open again, but it is Bob's to give.
  const wire::Invitations again = ann.call(create).invitations();
  EXPECT_EQ(again.game().id(), first.game().id());
  ASSERT_EQ(again.invitations_size(), 1);
  EXPECT_EQ(again.invitations(0).seat(), 1);
  EXPECT_THAT(Client(server).attempt(requests::open_link(first.invitations(1).secret())),
              IsRefused(wire::REFUSAL_CODE_BAD_LINK, "replaced"));
  EXPECT_EQ(seated("Cid", again, 0).snapshot().own_sides(0), 1);
  EXPECT_EQ(rows_in("games"), 1);

  EXPECT_NE(Author(server, "Dan").call(create).invitations().game().id(), first.game().id());
}

}  // namespace
}  // namespace sandtable::testing

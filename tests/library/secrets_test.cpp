#include <fmt/format.h>

#include "record/export_json.hpp"
#include "tests/library/club.hpp"

namespace sandtable::testing {
namespace {

class SecretBriefings : public WithALibrary {
 protected:
  SecretBriefings() { ann.save(mill, 0, ann.secret_draft()); }

  // He asks for all that there is to ask for, and this gives every byte that he has had.
  std::string gleanings(Client& viewer) {
    viewer.call(requests::glance_at_game(viewer.snapshot().game()));
    viewer.call(requests::glance_at_scenario(mill));
    viewer.call(requests::read_rules());
    viewer.call(requests::read_history(viewer.update().number() + 1));
    viewer.attempt(requests::read_proof());
    viewer.call(luck_request());

    for (const bool all_shown : {false, true}) {
      const std::uint32_t updates = viewer.attempt(timeline_request(all_shown)).timeline().updates();
      for (std::uint32_t update = 1; update <= updates; ++update) {
        viewer.call(moment_request(update, all_shown));
      }
    }

    // The export is searched as it is written and as it is read, which undoes the base64 of its states.
    const std::string exported = download(server, viewer, wire::FILE_KIND_EXPORT);
    const std::string files = exported + record::read_export(exported).SerializeAsString() +
                              download(server, viewer, wire::FILE_KIND_REPORT) +
                              download(server, viewer, wire::FILE_KIND_LOSSES);

    viewer.call(requests::list_games());
    viewer.reconnect();
    return files + all_bytes(viewer);
  }

  static auto holds_neither() { return AllOf(Not(HasSubstr(blue_secret)), Not(HasSubstr(red_secret))); }
};

std::string briefings_of(const Client& viewer) {
  std::string texts;
  for (const wire::SecretBriefing& briefing : viewer.snapshot().secret_briefings()) {
    texts += fmt::format("{}: {} ", briefing.side(), briefing.text());
  }
  return texts;
}

const std::string blues_alone = fmt::format("0: {} ", blue_secret);
const std::string reds_alone = fmt::format("1: {} ", red_secret);

TEST_F(SecretBriefings, NeverReachTheOtherSideOrAnOnlookerInPlayOrAfterwards) {
  const wire::Invitations game = ann.call(ann.game_of(mill)).invitations();
  Client blue = seated("Bob", game, 0);
  Client red = seated("Cid", game, 1);
  EXPECT_EQ(briefings_of(blue), blues_alone);
  EXPECT_EQ(briefings_of(red), reds_alone);
  EXPECT_EQ(red.snapshot().scenario().owner().name(), "Ann");
  EXPECT_TRUE(red.snapshot().scenario().has_secrets());

  const std::string watching = ann.call(requests::reinvite(game.game().id(), {})).invitations().invitations(0).secret();
  Client onlooker(server);
  onlooker.call(requests::open_link(watching));
  onlooker.watch(game.game().id(), watching);

  for (const bool over : {false, true}) {
    if (over) {
      concede_game(red);
    }
    EXPECT_THAT(gleanings(blue), Not(HasSubstr(red_secret)));
    EXPECT_THAT(gleanings(red), Not(HasSubstr(blue_secret)));
    EXPECT_THAT(gleanings(onlooker), holds_neither());
  }
  EXPECT_THAT(server.log(), holds_neither());

  // A finished game's file is still whole enough to be checked and taken in.
  const std::string file = download(server, red, wire::FILE_KIND_EXPORT);
  EXPECT_THAT(file, holds_neither());
  EXPECT_THAT(command_on_file("verify", file).output, HasSubstr("The dice check out"));

  ServerProcess elsewhere;
  const wire::Invitations imported = upload(elsewhere, file).invitations();
  ASSERT_EQ(imported.game().id(), game.game().id());
  EXPECT_FALSE(imported.game().scenario().has_owner());
  EXPECT_THAT(whole_export(elsewhere, game.game().id()).SerializeAsString(), holds_neither());
}

TEST_F(SecretBriefings, AreInNoCopyDownloadOrGameThatAnotherMemberMakes) {
  Author bob(server, "Bob");
  bob.library();
  const wire::DraftReport copy = bob.open("The Old Mill");
  EXPECT_THAT(copy.notes(0), HasSubstr("secrets are left out"));
  EXPECT_THAT(bob.file_of(copy.draft()), HasSubstr("The Old Mill"));
  EXPECT_FALSE(bob.save("bobs-own-one", 0, copy.draft()).library_scenario().info().has_secrets());

  wire::Request solo = bob.game_of(mill);
  solo.mutable_create_game()->add_own_sides(0);
  solo.mutable_create_game()->add_own_sides(1);
  bob.watch(bob.call(solo).invitations().game().id());

  EXPECT_EQ(bob.snapshot().scenario().owner().name(), "Ann");
  EXPECT_FALSE(bob.snapshot().scenario().has_secrets());
  EXPECT_THAT(gleanings(bob), holds_neither());
}

TEST_F(SecretBriefings, ASidesOwnCardsAreItsOwnersAloneToo) {
  wire::Draft draft = ann.open("invasion").draft();
  wire::DraftCard& card = *draft.mutable_sides(1)->add_cards();
  card.set_name("Night raid");
  card.set_move(2);
  ASSERT_TRUE(ann.save("secret-cards", 0, draft).has_library_scenario());

  Author bob(server, "Bob");
  bob.open("secret-cards");
  bob.call(requests::glance_at_scenario("secret-cards"));
  const Client in_bobs_game = seated("Cid", bob.call(bob.game_of("secret-cards")).invitations(), 1);
  const Client in_anns_game = seated("Dan", ann.call(ann.game_of("secret-cards")).invitations(), 1);

  EXPECT_THAT(all_bytes(bob) + all_bytes(in_bobs_game), Not(HasSubstr("Night raid")));
  EXPECT_THAT(all_bytes(in_anns_game), HasSubstr("Night raid"));
}

TEST_F(SecretBriefings, FollowTheSeatsAndTheUmpiresEyes) {
  wire::Request create = ann.game_of(ann.secret_draft());
  *create.mutable_create_game()->add_seats() =
      request_from("create_game { seats { umpire: true own: true } }").create_game().seats(0);
  const wire::Invitations game = ann.call(create).invitations();
  EXPECT_EQ(game.game().scenario().owner().name(), "Ann");

  ann.watch(game.game().id());
  EXPECT_EQ(briefings_of(ann), blues_alone + reds_alone);
  ann.call(request_from(fmt::format("watch {{ game: '{}' eyes: 1 }}", game.game().id())));
  EXPECT_EQ(briefings_of(ann), reds_alone);
  ann.call(request_from(fmt::format("watch {{ game: '{}' as_onlooker: true }}", game.game().id())));
  EXPECT_EQ(briefings_of(ann), "");

  Client blue = seated("Bob", game, 0);
  Client red = seated("Cid", game, 1);
  const std::string bob = red.company().seats(0).holder().id();
  red.call(request_from(fmt::format("pass_seat {{ seat: 1 member: '{}' }}", bob)));
  blue.catch_up();
  EXPECT_EQ(briefings_of(blue), blues_alone + reds_alone);
  EXPECT_EQ(briefings_of(red), "");
}

TEST_F(SecretBriefings, TheFirstToArriveCannotHelpHimselfToTheOtherSeat) {
  const wire::Invitations game = ann.call(ann.game_of(mill)).invitations();
  Client blue = seated("Bob", game, 0);
  const std::string bob = blue.company().seats(0).holder().id();

  EXPECT_THAT(blue.attempt(request_from(fmt::format("pass_seat {{ seat: 1 member: '{}' }}", bob))),
              IsRefused(wire::REFUSAL_CODE_NOT_ALLOWED, "not yours"));
  EXPECT_THAT(blue.attempt(requests::reinvite(game.game().id(), 1)), IsRefused(wire::REFUSAL_CODE_NOT_ALLOWED, "Only"));
  EXPECT_TRUE(ann.attempt(requests::reinvite(game.game().id(), 1)).has_invitations());
}

TEST_F(SecretBriefings, MoveWithAGameInPlayToAnotherServer) {
  const std::string game = ann.call(ann.game_of(mill)).invitations().game().id();

  ServerProcess elsewhere;
  const wire::Invitations imported = upload(elsewhere, written_by("export", server.data().path(), game)).invitations();
  Client red(elsewhere);
  red.enrol("Cid", imported.invitations(1).secret());
  red.call(requests::accept(imported.invitations(1).secret()));
  red.watch(game);

  EXPECT_EQ(briefings_of(red), reds_alone);
  EXPECT_THAT(all_bytes(red) + download(elsewhere, red, wire::FILE_KIND_EXPORT), Not(HasSubstr(blue_secret)));
}

}  // namespace
}  // namespace sandtable::testing

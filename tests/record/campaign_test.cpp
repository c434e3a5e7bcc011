#include <fmt/format.h>

#include "files.hpp"
#include "record/export_json.hpp"
#include "support/front.hpp"
#include "support/matchers.hpp"

namespace sandtable::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

class ACampaignsRecord : public ::testing::Test {
 protected:
  void SetUp() override { front.march_to_battle(); }

  // Bob's, since he concedes it.
  Client finished_battle() {
    front.agree(1, "online");
    Client bob = front.visit("Bob", front.game_of(1));
    concede_game(bob);
    front.wait_until_over(1);
    return bob;
  }

  std::string diary_of(Client& reader) { return download(server, reader, wire::FILE_KIND_REPORT); }

  // The first on the roll of one of the player's forces, which count from 0.
  static std::string senior_man(const Client& player, int force) {
    return player.update().view().panels(0).grids(force).rows(1).cells(0).text();
  }

  static wire::Request sheet_ticket(int battle) {
    return request_from(fmt::format("request_ticket {{ kind: FILE_KIND_BATTLE_SHEET battle: {} }}", battle));
  }

  ServerProcess server;
  Front front{server, {{"Ann", 0}, {"Bob", 1}}};
};

TEST_F(ACampaignsRecord, KeepsABattlesSeedUntilTheCampaignEnds) {
  Client bob = finished_battle();
  const std::string early = download(server, bob, wire::FILE_KIND_EXPORT);
  EXPECT_THAT(bob.attempt(requests::read_proof()), IsRefused(wire::REFUSAL_CODE_NOT_ALLOWED, "campaign is over"));
  EXPECT_EQ(record::read_export(early).seeds(0).seed(), "");
  EXPECT_EQ(whole_export(server, front.battle(1).game()).seeds(0).seed(), "");
  EXPECT_THAT(command_on_file("verify", early).output, HasSubstr("Export it again once the campaign is over"));

  ServerProcess elsewhere;
  EXPECT_THAT(upload(elsewhere, early), IsRefused(wire::REFUSAL_CODE_MALFORMED, "while its campaign runs"));

  concede_game(front["Bob"]);
  const std::string late = download(server, bob, wire::FILE_KIND_EXPORT);
  EXPECT_EQ(bob.call(requests::read_proof()).proof().seed(), record::read_export(late).seeds(0).seed());
  EXPECT_THAT(command_on_file("verify", late).output, HasSubstr("The dice check out"));

  const wire::Reply imported = upload(elsewhere, late);
  ASSERT_TRUE(imported.has_invitations()) << imported.DebugString();
  EXPECT_FALSE(imported.invitations().game().has_campaign());
}

TEST_F(ACampaignsRecord, ShowsNothingOfTheCampaignInAFinishedBattle) {
  Client bob = finished_battle();
  const stored::Export file = record::read_export(download(server, bob, wire::FILE_KIND_EXPORT));
  const std::uint32_t last = bob.call(timeline_request(true)).timeline().updates();
  const std::string all =
      file.SerializeAsString() + diary_of(bob) + bob.call(moment_request(last, true)).SerializeAsString();

  // The Fusiliers fought it. Bob has never seen the Guards.
  EXPECT_THAT(all, HasSubstr(senior_man(front["Ann"], 3)));
  EXPECT_THAT(all, AllOf(Not(HasSubstr("Guards")), Not(HasSubstr("Rangers")), Not(HasSubstr("Westgate"))));
  EXPECT_EQ(file.scenario().sides(0).troopers_size(), 9);
  EXPECT_EQ(file.scenario().tables_size(), 0);
  EXPECT_NE(file.seeds(0).hash(), front["Bob"].snapshot().seed_hash());
}

TEST_F(ACampaignsRecord, IsTheSameForOneSideWhateverTheOtherHasOrdered) {
  for (const int battle : {1, 2, 3}) {
    front.agree(battle, "my-table");
  }
  for (const auto& [host, guest] :
       {std::pair{"Fusiliers", "Uhlans"}, {"Rangers", "Jaegers"}, {"Dragoons", "Musketeers"}}) {
    front.give("report", host, "answers { choice: 'first' } answers { number: 14 } answers { number: 30 }");
    front.give("confirm", guest);
  }
  front.play_until([&] { return front.creator.update().view().stage() == "Turn 3 of 4"; });

  const auto record_of = [&](Client& reader) {
    return diary_of(reader) + download(server, reader, wire::FILE_KIND_EXPORT);
  };
  const std::string bobs = record_of(front["Bob"]);
  const std::string onlookers = record_of(front.creator);
  front.march("Guards", "Birchwood");

  EXPECT_EQ(record_of(front["Bob"]), bobs);
  EXPECT_EQ(record_of(front.creator), onlookers);
  EXPECT_THAT(record_of(front["Ann"]), AllOf(HasSubstr("Guards will march"), HasSubstr("strength 93")));
  EXPECT_THAT(bobs, AllOf(Not(HasSubstr("strength 93")), Not(HasSubstr("\"state\""))));
}

TEST_F(ACampaignsRecord, IsADiaryThatShowsEverythingOnlyAtTheEnd) {
  finished_battle();
  EXPECT_THAT(front["Bob"].call(ticket_for(wire::FILE_KIND_REPORT)).ticket().file_name(), HasSubstr("-diary.html"));

  const std::string guards_roll = "<h3>Guards</h3>";
  EXPECT_THAT(diary_of(front["Bob"]),
              AllOf(HasSubstr("Campaign diary"), HasSubstr("The map after Turn 1 of 4"),
                    HasSubstr("Uhlans march from Mill Vale to Salt Pans"), HasSubstr("Blue wins, losing 0%"),
                    HasSubstr(senior_man(front["Bob"], 0)), HasSubstr("only what Red knows"),
                    Not(HasSubstr("will march")), Not(HasSubstr("from Birchwood")), Not(HasSubstr(guards_roll))));

  concede_game(front["Bob"]);
  EXPECT_THAT(diary_of(front["Bob"]), AllOf(HasSubstr("from Birchwood"), HasSubstr(guards_roll)));
}

TEST_F(ACampaignsRecord, HasASheetForABattleOnATable) {
  EXPECT_THAT(front.attempt("Ann", sheet_ticket(1)), IsRefused(wire::REFUSAL_CODE_ILLEGAL, "has a sheet"));
  front.agree(1, "my-table");

  const wire::Ticket ticket = front.call("Ann", sheet_ticket(1)).ticket();
  EXPECT_THAT(ticket.file_name(), HasSubstr("-battle-1.html"));
  EXPECT_THAT(send_http(server, file_request("GET", ticket.secret())).body,
              AllOf(HasSubstr("<h1>The battle of High Moor</h1>"), HasSubstr("<svg class=\"table\""),
                    HasSubstr(senior_man(front["Ann"], 3) + "</th><td>Fusiliers"),
                    HasSubstr(senior_man(front["Bob"], 4) + "</th><td>Uhlans"), HasSubstr("Objectives"),
                    HasSubstr("A draw"), Not(HasSubstr("Guards"))));
}

TEST_F(ACampaignsRecord, GoesOnOnAnotherServerWithItsBattlesStartedAfresh) {
  finished_battle();
  front.agree(2, "online");
  const std::string left_behind = front.game_of(2);

  ServerProcess elsewhere;
  const wire::Reply imported = upload(elsewhere, written_by("export", server.data().path(), front.game));
  ASSERT_TRUE(imported.has_invitations()) << imported.DebugString();

  Client ann(elsewhere);
  ann.enrol("Ann", elsewhere.club_secret());
  ann.call(requests::accept(imported.invitations().invitations(0).secret()));
  ann.watch(front.game);
  watch_until(ann, [&] { return !ann.update().view().battles(1).game().empty(); });
  EXPECT_EQ(ann.update().view().battles(0).game(), "");

  const std::string afresh = ann.update().view().battles(1).game();
  EXPECT_NE(afresh, left_behind);
  ann.watch(afresh);
  watch_until(ann, [&] { return !ann.snapshot().own_seats().empty(); });
  EXPECT_FALSE(ann.company().seats(1).has_holder());
}

}  // namespace
}  // namespace sandtable::testing

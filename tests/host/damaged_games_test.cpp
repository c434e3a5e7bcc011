#include "common/limits.hpp"
#include "host/duties.hpp"
#include "night_venue.hpp"
#include "record/battle_links.hpp"
#include "store/control.pb.h"
#include "support/front.hpp"

namespace sandtable::testing {
namespace {

class DamagedGames : public NightVenue {
 protected:
  void damage(const std::string& game) {
    venue.run_sql(
        fmt::format("CREATE TABLE sound AS SELECT * FROM entries WHERE game = {0};"
                    "UPDATE entries SET body = x'ff' WHERE game = {0}",
                    venue.read().game(game).value().key));
  }

  void repair() {
    venue.run_sql(
        "UPDATE entries SET body = sound.body FROM sound "
        "WHERE sound.game = entries.game AND sound.number = entries.number");
  }

  stored::ControlReply delete_game(const std::string& game) {
    stored::ControlRequest request;
    request.set_delete_game(game);

    std::optional<stored::ControlReply> reply;
    venue.host().administer(request, [&](stored::ControlReply given) { reply = std::move(given); });
    venue.run_until([&] { return reply.has_value(); });
    return *reply;
  }
};

class DamagedBattles : public DamagedGames {
 protected:
  void SetUp() override {
    front.march_to_battle();
    front.agree(1, "online");
    battle = front.game_of(1);
  }

  void concede_battle(const std::string& game) {
    Client bob = front.visit("Bob", game);
    concede_game(bob);
  }

  Front front{venue, {{"Ann", 0}, {"Bob", 1}, {"Uma"}}};
  std::string battle;
};

TEST_F(DamagedBattles, DoNotKeepTheirCampaignFromOpeningOthers) {
  damage(battle);

  // The end of a pause sends the campaign to each of its battles.
  front.call("Uma", request_from("umpire_act { halt: HALT_PAUSED }"));
  front.call("Uma", request_from("umpire_act { halt: HALT_UNSPECIFIED }"));

  front.agree(2, "online");
  concede_battle(front.game_of(2));
  front.wait_until_over(2);
}

TEST_F(DamagedBattles, CanBeDeletedAndAreThenFoughtUnderANewId) {
  EXPECT_THAT(delete_game(battle).reply(), IsRefused(wire::REFUSAL_CODE_NOT_ALLOWED, "battle of the campaign"));

  damage(battle);
  ASSERT_FALSE(delete_game(battle).reply().has_refusal());
  front.wait_until([&] { return !front.battle(1).game().empty() && front.battle(1).game() != battle; });
  EXPECT_EQ(times_told(front.creator, "must be fought again"), 1);

  concede_battle(front.game_of(1));
  front.wait_until_over(1);
}

TEST_F(DamagedBattles, HaveTheirResultCountedOnceItCanBeRead) {
  Client bob = front.visit("Bob", battle);
  damage(battle);
  concede_game(bob);

  front.agree(2, "online");
  front.game_of(2);
  EXPECT_NE(front.battle(1).role(), "over");

  repair();
  venue.pass_time(limits::unreadable_retry_seconds);
  front.wait_until_over(1);
}

TEST_F(DamagedBattles, ADamagedCampaignKeepsItsBattlesSeedsSecret) {
  damage(front.game);
  EXPECT_TRUE(record::withholds_seeds(venue.read(), venue.read().game(battle).value()));
}

TEST_F(DamagedGames, AreWokenAgainInCaseTheFaultHasPassed) {
  std::string game;
  {
    ClubNight night(venue, {{"Ann", 0}, {"Bob", 1}});
    night.finish_setting_up();
    night.call("Ann", request_from("propose { rewind { to_update: 1 } }"));
    game = night.game;
  }
  ASSERT_EQ(venue.host().games_in_memory(), 0);

  damage(game);
  venue.pass_time(limits::proposal_seconds);
  repair();
  venue.pass_time(limits::unreadable_retry_seconds);

  ASSERT_EQ(venue.host().games_in_memory(), 1);
  venue.run_until([&] { return !venue.read().agenda(venue.read().game(game).value().key).items.has_proposal(); });
}

TEST_F(DamagedGames, AGlanceAtOneThatIsDeletedSaysSo) {
  const Match match(venue);
  Client guest(venue, match.bob.member_secret());
  guest.call(requests::open_link(match.invitation));

  delete_game(match.game);
  EXPECT_THAT(guest.attempt(requests::glance_at_game(match.game)),
              IsRefused(wire::REFUSAL_CODE_NOT_ALLOWED, "deleted"));
}

}  // namespace
}  // namespace sandtable::testing

#include "common/limits.hpp"
#include "night_venue.hpp"

namespace sandtable::testing {
namespace {

class Proposals : public NightVenue {
 protected:
  const wire::Proceedings& proceedings() const { return night.creator.company().proceedings(); }

  void propose_starting_again() {
    night.finish_setting_up();
    night.call("Ann", request_from("propose { rewind { to_update: 1 } }"));
  }

  bool has_started_again() const { return night.creator.update().view().setting_up(); }

  ClubNight night{venue, {{"Ann", 0}, {"Bob", 1}, {"Bea", 1}}};
  const wire::Request aye = request_from("vote { proposal: 1 agree: true }");
};

TEST_F(Proposals, ARewindNeedsEveryPlayer) {
  propose_starting_again();
  EXPECT_EQ(proceedings().proposal().text(), "Ann proposes to go back to setting up.");
  EXPECT_THAT(night.creator.attempt(aye), IsRefused(wire::REFUSAL_CODE_NOT_ALLOWED, "player"));

  for (const char* name : {"Ann", "Bob", "Bob"}) {
    night.call(name, aye);
  }
  EXPECT_FALSE(has_started_again());

  night.call("Bea", aye);
  EXPECT_TRUE(has_started_again());
  EXPECT_FALSE(proceedings().has_proposal());
  EXPECT_THAT(night.attempt("Bea", aye), IsDone());
}

TEST_F(Proposals, OneVoteAgainstEndsIt) {
  propose_starting_again();
  night.call("Bob", request_from("vote { proposal: 1 }"));
  night.call("Bea", aye);

  EXPECT_FALSE(has_started_again());
  EXPECT_FALSE(proceedings().has_proposal());
  EXPECT_EQ(last_event(night["Ann"]).text(), "Bob turns down a proposal");
}

TEST_F(Proposals, OneThatNobodyAnswersLapses) {
  propose_starting_again();
  venue.pass_time(limits::proposal_seconds);
  night.wait_until([&] { return !proceedings().has_proposal(); });
  EXPECT_FALSE(has_started_again());
}

TEST_F(Proposals, OnlyAnAbsentPlayerIsReplacedAndHeCanTakeHisSeatBack) {
  const std::string bea = night.seat(2).holder().id();
  const std::string replace = "propose { replacement { seat: 2 bot: 'scripted' } }";
  EXPECT_THAT(night.attempt("Ann", request_from(replace)), IsRefused(wire::REFUSAL_CODE_ILLEGAL, "at the table"));

  night.call("Bea", requests::list_games());
  night.call("Ann", request_from(replace));
  night.call("Bob", aye);
  EXPECT_EQ(night.seat(2).bot(), "scripted");

  night["Bea"].watch(night.game);
  night.call("Bea", request_from(fmt::format("pass_seat {{ seat: 2 member: '{}' }}", bea)));
  EXPECT_EQ(night.seat(2).holder().name(), "Bea");
}

TEST_F(Proposals, HeKeepsHisSeatIfHeComesBackBeforeTheLastVote) {
  night.call("Bea", requests::list_games());
  night.call("Ann", request_from("propose { replacement { seat: 2 latecomer: true } }"));
  night["Bea"].watch(night.game);
  night.call("Bob", aye);
  EXPECT_EQ(night.seat(2).holder().name(), "Bea");
}

TEST_F(Proposals, ASeatIsNeverVotedToTheEnemy) {
  night.call("Bea", requests::list_games());
  const auto to_ann =
      fmt::format("propose {{ replacement {{ seat: 2 teammate: '{}' }} }}", night.seat(0).holder().id());
  EXPECT_THAT(night.attempt("Ann", request_from(to_ann)), IsRefused(wire::REFUSAL_CODE_ILLEGAL, "same side"));
}

TEST_F(Proposals, ARewindIsOffOnceTheGameHasEnded) {
  propose_starting_again();
  night.call("Bea", aye);
  night.call("Bob", request_from("give_order { order { verb: 'concede' side: 1 } }"));
  night.call("Bob", aye);
  EXPECT_TRUE(night.is_over());
}

TEST_F(Proposals, NobodyRewindsAloneByReplacingHisOpponent) {
  ClubNight duel(venue, {{"Ann", 0}, {"Bob", 1}});
  duel.finish_setting_up();
  duel.call("Bob", requests::list_games());
  EXPECT_THAT(duel.attempt("Ann", request_from("propose { replacement { seat: 1 latecomer: true } }")),
              IsRefused(wire::REFUSAL_CODE_ILLEGAL, "Nobody would be left"));

  duel.call("Ann", request_from("propose { replacement { seat: 1 bot: 'random' } }"));
  EXPECT_THAT(duel.attempt("Ann", request_from("propose { rewind { to_update: 1 } }")),
              IsRefused(wire::REFUSAL_CODE_ILLEGAL, "Bob must be back"));
}

TEST_F(Proposals, PlayersCanGoOnWithoutAnUmpireWhoLeftTheGamePaused) {
  ClubNight umpired(venue, {{"Ann", 0}, {"Bob", 1}, {"Uma"}});
  const std::string motion =
      fmt::format("propose {{ replacement {{ seat: {} latecomer: true }} }}", umpired.seat_of("Uma").id());
  umpired.call("Uma", request_from("umpire_act { halt: HALT_PAUSED }"));
  EXPECT_THAT(umpired.attempt("Ann", request_from(motion)), IsRefused(wire::REFUSAL_CODE_ILLEGAL, "at the table"));

  umpired.call("Uma", requests::list_games());
  umpired.call("Ann", request_from(motion));
  EXPECT_EQ(umpired.creator.company().proceedings().halt(), wire::HALT_PAUSED);

  umpired.call("Bob", aye);
  EXPECT_EQ(umpired.creator.company().proceedings().halt(), wire::HALT_UNSPECIFIED);
}

TEST_F(Proposals, AnUmpiredGameHasNoOther) {
  ClubNight umpired(venue, {{"Ann", 0}, {"Bob", 1}, {"Uma"}});
  EXPECT_THAT(umpired.attempt("Ann", request_from("propose { rewind { to_update: 1 } }")),
              IsRefused(wire::REFUSAL_CODE_NOT_ALLOWED, "has an umpire"));
}

}  // namespace
}  // namespace sandtable::testing

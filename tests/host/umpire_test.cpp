#include "common/dice_stream.hpp"
#include "night_venue.hpp"

namespace sandtable::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

wire::Request umpires(const std::string& act) {
  return request_from(fmt::format("umpire_act {{ reason: 'Because' {} }}", act));
}

class Umpire : public NightVenue {
 protected:
  void act(const std::string& text) { night.call("Uma", umpires(text)); }
  const wire::Proceedings& proceedings() const { return night.creator.company().proceedings(); }
  std::string first_mans_place() const { return night.creator.update().view().pieces(0).at().ShortDebugString(); }

  // Each side says it is ready, and khril then rolls for who goes first.
  void come_to_the_first_roll() {
    act("real_dice: true");
    night.call("Ann", end_go(ann));
    night.call("Bob", end_go(bob));
  }

  ClubNight night{venue, {{"Ann", 0}, {"Bob", 1}, {"Uma"}}};
  Client& ann = night["Ann"];
  Client& bob = night["Bob"];
  Client& uma = night["Uma"];
};

TEST_F(Umpire, NoPlayerOrOnlookerCanUseAnyOfHisOrders) {
  night.call("Bob", end_go(bob));
  const char* const acts[] = {
      "halt: HALT_PAUSED",
      "verdict { winner: 0 }",
      "clock { seconds: 5 }",
      "edit { piece: 10 remove: true }",
      "change_rules { settings { name: 'game.turns' value: '3' } }",
      "rewind { to_update: 1 }",
      "free_roll { dice: 1 sides: 6 }",
      "real_dice: true",
      "enter_roll { number: 1 value: 1 }",
  };
  ASSERT_EQ(std::ssize(acts), wire::UmpireAct::GetDescriptor()->FindOneofByName("act")->field_count());

  const auto not_his = IsRefused(wire::REFUSAL_CODE_NOT_ALLOWED, "");
  for (Client* other : {&bob, &night.creator}) {
    for (const char* text : acts) {
      EXPECT_THAT(other->attempt(umpires(text)), IsRefused(wire::REFUSAL_CODE_NOT_ALLOWED, "Only the umpire")) << text;
    }
    EXPECT_THAT(other->attempt(request_from("read_piece { piece: 1 }")), not_his);
    EXPECT_THAT(other->attempt(request_from("weigh_rewind { to_update: 1 }")), not_his);
    EXPECT_THAT(other->attempt(end_go(ann)), not_his);
    EXPECT_THAT(other->attempt(request_from("pass_seat { seat: 0 bot: 'random' }")), not_his);
    EXPECT_THAT(other->attempt(request_from("pass_seat { seat: 2 latecomer: true }")), not_his);
    EXPECT_THAT(other->attempt(request_from("deal_seats { side: 0 }")), not_his);
  }
  EXPECT_EQ(last_entry(night).number(), 2);
}

TEST_F(Umpire, APauseStopsOrdersUntilHeResumes) {
  const wire::Request ready = end_go(ann);
  const wire::Request pause = umpires("halt: HALT_PAUSED");
  night.call("Uma", pause);
  EXPECT_EQ(proceedings().halt_reason(), "Because");
  EXPECT_EQ(last_event(bob).reason(), "Because");
  EXPECT_THAT(ann.update().offers(), IsEmpty());
  EXPECT_THAT(ann.attempt(ready), IsRefused(wire::REFUSAL_CODE_ILLEGAL, "paused"));

  act("halt: HALT_UNSPECIFIED");
  night.call("Uma", pause);
  EXPECT_THAT(ann.attempt(ready), IsDone()) << "an act that is sent again is applied once";
}

TEST_F(Umpire, HeGivesAnOrderForAnySeat) {
  wire::Request order = end_go(bob);
  order.mutable_give_order()->set_reason("Bob is making tea");
  night.call("Uma", order);

  const wire::Event& told = ann.update().events(0);
  EXPECT_EQ(told.text(), "The umpire gives an order for Red");
  EXPECT_EQ(told.reason(), "Bob is making tea");
  EXPECT_THAT(night.waited_for(), ElementsAre("Ann"));
}

TEST_F(Umpire, AnEditIsLoggedAndMakesEarlierOffersStale) {
  const wire::Request ready = end_go(ann);
  const std::string was = first_mans_place();
  EXPECT_EQ(uma.call(request_from("read_piece { piece: 1 }")).piece_form().title(), "Archer");
  act("edit { piece: 1 at { x: 300 y: 300 } }");

  EXPECT_NE(first_mans_place(), was);
  EXPECT_EQ(last_event(bob).reason(), "Because");
  EXPECT_THAT(ann.attempt(ready), IsRefused(wire::REFUSAL_CODE_STALE, ""));
  EXPECT_THAT(ann.attempt(end_go(ann)), IsDone());
}

TEST_F(Umpire, AnActThatWouldBreakTheGameIsRefusedWithTheCause) {
  const std::pair<std::string, const char*> acts[] = {
      {"edit { piece: 1 at { x: -500 y: 0 } }", "table"},
      {fmt::format("edit {{ piece: 2 at {{ {} }} }}", first_mans_place()), "in the way"},
      {"edit { piece: 99 remove: true }", "no"},
      {"edit { piece: 1 fields { name: 'wings' value: '2' } }", "wings"},
      {"change_rules { settings { name: 'game.turns' value: '-1' } }", "-1"},
      {"change_rules {}", "already"},
      {"verdict { winner: 2 }", "no side 2"},
      {"clock { seconds: 4000000000 }", "7 days"},
      {"free_roll { dice: 21 sides: 6 }", "1 to 20"},
      {"rewind { to_update: 1 }", "earlier"},
      {"halt: 9", "no way"},
  };
  for (const auto& [text, cause] : acts) {
    EXPECT_THAT(uma.attempt(umpires(text)), IsRefused(wire::REFUSAL_CODE_ILLEGAL, cause)) << text;
  }
  EXPECT_EQ(last_entry(night).number(), 1);
}

TEST_F(Umpire, ARuleChangeReachesEveryoneAndARewindTakesItBack) {
  night.finish_setting_up();
  const std::uint32_t before = uma.update().number();
  act("change_rules { settings { name: 'game.turns' value: '3' } }");
  EXPECT_THAT(text_of(ann.snapshot().house_rules()), HasSubstr("game.turns"));
  EXPECT_EQ(ann.update().view().stage(), "Turn 1 of 3");

  const std::string weigh = fmt::format("weigh_rewind {{ to_update: {} }}", before);
  EXPECT_THAT(uma.call(request_from(weigh)).rewind_cost().revealed(), ::testing::Contains(HasSubstr("house rules")));
  act(fmt::format("rewind {{ to_update: {} }}", before));
  EXPECT_EQ(ann.update().view().stage(), "Turn 1 of 8");
  EXPECT_EQ(last_entry(night).house_rules_revision(), 3);
}

TEST_F(Umpire, ARewindRestoresTheTableAndSaysWhatHasBeenSeen) {
  const std::string at_first = ann.update().view().DebugString();
  night.finish_setting_up();

  const wire::RewindCost cost = uma.call(request_from("weigh_rewind { to_update: 1 }")).rewind_cost();
  EXPECT_THAT(cost.summary(), HasSubstr("2 orders are taken back"));
  EXPECT_THAT(cost.revealed(), ::testing::Contains(::testing::ContainsRegex("has shown [1-9] card")));

  act("rewind { to_update: 1 }");
  EXPECT_EQ(ann.update().view().DebugString(), at_first);
  EXPECT_EQ(last_event(ann).back_to(), 1);
  EXPECT_EQ(last_entry(night).number(), 4);
}

TEST_F(Umpire, AFinishedGameReopensWithANewSeed) {
  act("verdict { winner: 1 }");
  EXPECT_EQ(ann.update().view().result().headline(), "Red wins");
  const std::string first_seed = ann.call(requests::read_proof()).proof().seed();
  EXPECT_THAT(uma.attempt(umpires("free_roll { dice: 1 sides: 6 }")), IsRefused(wire::REFUSAL_CODE_ILLEGAL, "over"));

  act("rewind { to_update: 1 }");
  EXPECT_THAT(ann.attempt(requests::read_proof()), IsRefused(wire::REFUSAL_CODE_NOT_ALLOWED, "over"));
  act("free_roll { dice: 1 sides: 1000 }");
  const std::uint32_t rolled = last_event(ann).rolls(0).value();
  act("verdict { by_score: true }");

  const wire::Proof proof = ann.call(requests::read_proof()).proof();
  ASSERT_EQ(proof.later_seeds_size(), 1);
  EXPECT_EQ(proof.seed(), first_seed);
  EXPECT_NE(proof.later_seeds(0).seed(), first_seed);

  Seed later{};
  std::ranges::copy(proof.later_seeds(0).seed(), later.begin());
  EXPECT_THAT(ann.snapshot().later_seed_hashes(), ElementsAre(seed_hash(later)));
  EXPECT_EQ(DiceStream(later, 4).roll(1000), rolled);
}

TEST_F(Umpire, ASecretRollIsHisAlone) {
  act("free_roll { dice: 3 sides: 6 secret: true }");
  EXPECT_EQ(last_event(uma).rolls_size(), 3);
  EXPECT_EQ(last_event(ann).text(), "The umpire rolls in secret");
  EXPECT_THAT(last_event(ann).rolls(), IsEmpty());
  EXPECT_EQ(last_event(ann).reason(), "");
}

TEST_F(Umpire, AnOrderWaitsForHisRealDie) {
  come_to_the_first_roll();
  EXPECT_TRUE(ann.update().view().setting_up());
  EXPECT_EQ(proceedings().roll_wanted().purpose(), "for who goes first");
  EXPECT_THAT(bob.attempt(end_go(bob)), IsRefused(wire::REFUSAL_CODE_ILLEGAL, "dice"));
  EXPECT_THAT(uma.attempt(umpires("edit { piece: 1 remove: true }")), IsRefused(wire::REFUSAL_CODE_ILLEGAL, "roll"));
  EXPECT_THAT(uma.attempt(umpires("enter_roll { number: 1 value: 101 }")),
              IsRefused(wire::REFUSAL_CODE_ILLEGAL, "100"));
  EXPECT_THAT(uma.attempt(umpires("enter_roll { number: 2 value: 5 }")), IsRefused(wire::REFUSAL_CODE_STALE, ""));

  act("enter_roll { number: 1 value: 77 }");
  EXPECT_FALSE(proceedings().has_roll_wanted());
  EXPECT_THAT(text_of(ann.update().events()), HasSubstr("Red goes first"));

  const stored::Entry entry = last_entry(night);
  EXPECT_TRUE(entry.rolls(0).entered());
  EXPECT_FALSE(entry.rolls(1).entered()) << "the card is drawn by the server";
}

TEST_F(Umpire, GivingUpRealDiceRollsWhatIsWaitedFor) {
  come_to_the_first_roll();
  act("real_dice: false");
  EXPECT_FALSE(ann.update().view().setting_up());
  EXPECT_FALSE(proceedings().real_dice());
  EXPECT_FALSE(last_entry(night).rolls(0).entered());
}

TEST_F(Umpire, TheClockStandsStillInAPauseAndThenTellsTheTable) {
  act("clock { seconds: 600 }");
  venue.pass_time(100);
  act("halt: HALT_PAUSED");
  venue.pass_time(5000);
  act("halt: HALT_UNSPECIFIED");
  night.call("Ann", end_go(ann));
  EXPECT_EQ(proceedings().seconds_left(), 500);

  venue.pass_time(500);
  night.wait_until([&] { return last_event(bob).text() == "Time is up for Red"; });
  night.call("Bob", end_go(bob));
  EXPECT_EQ(proceedings().seconds_left(), 600);
}

TEST_F(Umpire, WithNobodyThereTheComputerFinishesAGoThatRunsOutOfTime) {
  act("clock { seconds: 600 bot_steps_in: true }");
  for (Client* leaving : {&ann, &bob, &uma, &night.creator}) {
    leaving->drop_line();
  }
  ASSERT_EQ(venue.host().games_in_memory(), 0);

  venue.pass_time(600);
  venue.run_until([&] { return venue.host().games_in_memory() == 0; });
  EXPECT_EQ(last_entry(night).bot(), "scripted");
  EXPECT_EQ(last_entry(night).standing().stage(), "Turn 1 of 8");
  EXPECT_EQ(venue.read().wakings().at(0).at, last_entry(night).time() + 600);
}

TEST_F(Umpire, HisMeasuresEndWhenHeLeavesHisSeat) {
  act("halt: HALT_ADJOURNED");
  night.call("Uma", request_from("pass_seat { seat: 2 latecomer: true }"));
  EXPECT_THAT(ann.attempt(end_go(ann)), IsDone());
  EXPECT_THAT(uma.attempt(umpires("halt: HALT_PAUSED")), IsRefused(wire::REFUSAL_CODE_NOT_ALLOWED, "umpire"));
}

using UmpiresEyes = NightVenue;

TEST_F(UmpiresEyes, HeLooksThroughASidesOrAnOnlookersAndAPlayerCannot) {
  ClubNight night(venue, {{"Ann", 0}, {"Bob", 1}, {"Uma"}}, "invasion");
  const auto view_with = [&](const char* name, const char* choice) {
    const wire::Request watch = request_from(fmt::format("watch {{ game: '{}' {} }}", night.game, choice));
    return night[name].call(watch).snapshot().update().view().DebugString();
  };

  const std::string anns = view_with("Ann", "");
  const std::string bobs = view_with("Bob", "");
  ASSERT_NE(anns, bobs);
  EXPECT_EQ(view_with("Uma", "eyes: 1"), bobs);
  EXPECT_EQ(view_with("Ann", "eyes: 1"), anns);

  EXPECT_EQ(view_with("Uma", "as_onlooker: true"), night.creator.update().view().DebugString());
  EXPECT_THAT(night["Uma"].update().offers(), IsEmpty());
  EXPECT_THAT(night["Uma"].attempt(request_from("read_piece { piece: 1 }")),
              IsRefused(wire::REFUSAL_CODE_NOT_ALLOWED, ""));
  EXPECT_THAT(night["Uma"].attempt(umpires("halt: HALT_PAUSED")),
              IsRefused(wire::REFUSAL_CODE_NOT_ALLOWED, "watching"));
}

}  // namespace
}  // namespace sandtable::testing

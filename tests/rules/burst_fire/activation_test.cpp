#include "rules/burst_fire/arrange.hpp"

namespace sandtable::tests {
namespace {

Firefight three_squads() {
  return Firefight({{"Quinn", {20, 10}}, {"Doyle", {20, 20}, "rifle", 2}}, {{"Joven", {40, 10}}}, {},
                   {{"game.turns", "2"}});
}

TEST(Sequence, ATurnIsOnePassThroughOneDeckOfBothSidesSquads) {
  Firefight game = three_squads();
  EXPECT_THAT(game.log(), ElementsAre("Red is ready", "Turn 1 of 2", "Blue's card: Squad 1"));
  EXPECT_THAT(game.order("done", "Blue").log(), ElementsAre("Squad 1 is done", "Red's card: Squad 1"));
  EXPECT_THAT(game.order("done", "Red").log(), ElementsAre("Squad 1 is done", "Blue's card: Squad 2"));
  EXPECT_THAT(game.order("done", "Blue").log(), ElementsAre("Squad 2 is done", "Turn 2 of 2", "Red's card: Squad 1"));

  game.order("done", "Red").order("done", "Blue").order("done", "Blue");
  EXPECT_TRUE(game.view().has_result());
}

TEST(Sequence, OnlyTheSquadDrawnActs) {
  const Firefight game = three_squads();
  EXPECT_EQ(game.ask("kneel", "Doyle").refusal(), "Doyle is in Squad 2, and it is Squad 1 that acts now.");
  EXPECT_EQ(game.ask("kneel", "Joven").refusal(), "It is not your go: Blue is playing.");
}

TEST(Sequence, ADestroyedSquadsCardIsTakenOut) {
  Firefight game({{"Quinn", {20, 10}}}, {{"Joven", {40, 10}}, {"Worne", {40, 20}, "rifle", 2}});
  game.sheet("Worne").set_lost(19);
  game.will_roll({1}).order("fire", "Quinn", {"Worne"});

  EXPECT_THAT(game.order("done", "Blue").log(), Contains("Red's card: Squad 1"));
  EXPECT_THAT(game.order("done", "Red").log(), Contains("Turn 2 of 10"));
}

TEST(Sequence, TheLastShotEndsTheGoAndTheLastMoveDoesNot) {
  Firefight fired = three_squads();
  fired.order("fire", "Quinn", {"Joven"}).order("fire", "Quinn", {"Joven"});
  EXPECT_THAT(fired.view().waiting_for(), ElementsAre(1));

  Firefight moved = three_squads();
  moved.order("move", "Quinn", {At{30, 10}});
  EXPECT_TRUE(moved.last_step().undoable);
  EXPECT_THAT(moved.view().waiting_for(), ElementsAre(0));
}

TEST(Moving, EachMoveIsFiveThreeOrTwoByThePoseThatItStartsIn) {
  for (const auto& [pose, inches] :
       std::map<state::Pose, double>{{state::POSE_STANDING, 5}, {state::POSE_KNEELING, 3}, {state::POSE_PRONE, 2}}) {
    Firefight game = quinn_and_joven();
    game.man("Quinn").set_pose(pose);
    EXPECT_THAT(game.ask("move", "Quinn", {At{20 + 2 * inches + 0.01, 10}, "stand"}).refusal(), HasSubstr("beyond"));

    game.order("move", "Quinn", {At{20 + inches, 10}});
    EXPECT_EQ(game.sheet("Quinn").actions(), 1);
    EXPECT_EQ(game.man("Quinn").pose(), pose);
  }
}

TEST(Moving, MayEndInAnyPoseWhichTheGhostShows) {
  Firefight game = quinn_and_joven();
  EXPECT_EQ(game.ask("move", "Quinn", {At{24, 10}, "prone"}).preview().marks(1).figure(), "soldier-prone-rifle");

  game.order("move", "Quinn", {At{24, 10}, "prone"});
  EXPECT_EQ(game.man("Quinn").pose(), state::POSE_PRONE);
  EXPECT_EQ(game.sheet("Quinn").actions(), 1);
}

TEST(Moving, ThePoseCanStillBeChosenUntilAnyoneFires) {
  Firefight game = quinn_and_joven();
  game.order("move", "Quinn", {At{30, 10}}).order("prone", "Quinn").order("kneel", "Quinn");
  EXPECT_EQ(game.man("Quinn").pose(), state::POSE_KNEELING);

  game.order("fire", "Doyle", {"Worne"});
  EXPECT_EQ(game.ask("prone", "Quinn").refusal(), "Quinn has no action left.");
}

TEST(Moving, AChangeOfPoseOnTheSpotIsAMove) {
  Firefight game = quinn_and_joven();
  game.order("kneel", "Quinn");
  EXPECT_EQ(game.sheet("Quinn").actions(), 1);
  EXPECT_THAT(terms_of(game.ask("fire", "Quinn", {"Joven"}).preview()), Contains("Firer moves -30"));
}

TEST(Moving, ASquadMovesAndTakesAPoseTogether) {
  Firefight game = quinn_and_joven();
  game.order("advance", "Quinn", {At{30, 10}, "kneel"});
  EXPECT_EQ(game.where("Doyle"), (At{30, 40}).point());
  EXPECT_EQ(game.man("Doyle").pose(), state::POSE_KNEELING);

  game.order("squad-pose", "Quinn", {"prone"});
  EXPECT_THAT(game.log(), ElementsAre("Quinn goes prone", "Doyle goes prone"));
}

TEST(Moving, AManWhoSaidThatHeStaysIsLeftBehindByHisSquad) {
  Firefight game = quinn_and_joven();
  game.order("fire", "Doyle", {"Worne"});
  EXPECT_EQ(game.ask("advance", "Quinn", {At{25, 10}}).refusal(), "Nobody else in Quinn's squad can move.");
}

TEST(Moving, ClimbingTakesAnAction) {
  Firefight game =
      quinn_and_joven(terrain_toml("building", "[15, 5], [25, 5], [25, 15], [15, 15]", "flat_roof = true"));
  game.order("climb", "Quinn");
  EXPECT_TRUE(game.man("Quinn").on_roof());
  EXPECT_EQ(game.sheet("Quinn").actions(), 1);
}

TEST(RunningEmpty, HeReloadsWithTheFirstActionOfHisNextActivation) {
  Firefight game = quinn_and_joven();
  game.will_roll({100, 50}).order("fire", "Quinn", {"Joven", "50", "move"});
  EXPECT_EQ(game.ask("fire", "Quinn").refusal(), "Quinn's weapon is empty. He reloads in his next activation.");
  EXPECT_EQ(game.ask("reload", "Quinn").refusal(), "Quinn cannot reload until his next activation.");

  game.come_round_to_blue();
  EXPECT_THAT(game.log(), Contains("Quinn reloads (It takes his first action)"));
  EXPECT_EQ(game.sheet("Quinn").actions(), 1);
  EXPECT_EQ(game.ask("fire", "Quinn", {"Joven"}).preview().chance(), 70) << "reloading is no move";
}

TEST(RunningEmpty, AManWhoStaysHasNothingLeftToDo) {
  Firefight game = quinn_and_joven();
  game.will_roll({100, 50}).order("fire", "Quinn", {"Joven"});
  EXPECT_THAT(game.verbs_of("Quinn"), IsEmpty());
}

TEST(Recovery, OnSeventyHeKneelsAndDoesNothingElse) {
  Firefight game = quinn_and_joven();
  game.man("Joven").set_pose(state::POSE_DOWN);
  game.sheet("Joven").set_is_empty(true);
  game.sheet("Joven").set_lost(18);
  game.will_roll({1, 70}).order("done", "Blue");

  EXPECT_EQ(game.man("Joven").pose(), state::POSE_KNEELING);
  EXPECT_THAT(game.verbs_of("Joven"), IsEmpty());
  EXPECT_TRUE(game.sheet("Joven").is_empty());
}

TEST(Recovery, AboveSeventyHeStaysDown) {
  Firefight game = quinn_and_joven();
  game.man("Joven").set_pose(state::POSE_DOWN);
  game.will_roll({1, 71}).order("done", "Blue");
  EXPECT_EQ(game.ask("stand", "Joven").refusal(), "Joven is down, and can do nothing until he recovers.");
}

TEST(Recovery, ASquadThatIsAllDownIsNotWaitedFor) {
  Firefight game({{"Quinn", {20, 10}}}, {{"Joven", {40, 10}}});
  game.man("Joven").set_pose(state::POSE_DOWN);
  game.will_roll({1, 71, 1}).order("done", "Blue");

  EXPECT_THAT(game.log(),
              ElementsAre("Squad 1 is done", "Red's card: Squad 1", "Joven stays down (Needed 70, rolled 71)",
                          "Turn 2 of 10", "Blue's card: Squad 1"));
}

TEST(Withdrawal, NeedsEighteenLpLostAndTheWholeActivation) {
  Firefight game = quinn_and_joven();
  game.sheet("Quinn").set_lost(17);
  EXPECT_EQ(game.ask("withdraw", "Quinn").refusal(), "Quinn has lost 17 LP, and may withdraw only at 18.");

  game.sheet("Quinn").set_lost(18);
  EXPECT_THAT(game.verbs_of("Quinn"), Contains("withdraw"));
  game.order("kneel", "Quinn");
  EXPECT_EQ(game.ask("withdraw", "Quinn").refusal(), "To withdraw takes Quinn's whole activation.");
}

TEST(Withdrawal, IsTenTowardsHisOwnEdgeWhereHeLeavesAndCountsOnlyHisWounds) {
  Firefight game = quinn_and_joven();
  game.sheet("Quinn").set_lost(18);
  game.man("Quinn").set_pose(state::POSE_PRONE);
  game.order("withdraw", "Quinn");
  EXPECT_EQ(game.where("Quinn"), (At{10, 10}).point());
  EXPECT_THAT(game.verbs_of("Quinn"), IsEmpty());

  game.come_round_to_blue();
  EXPECT_THAT(game.order("withdraw", "Quinn").log(), Contains("Quinn leaves the table"));
  EXPECT_EQ(game.view().sheets(0).caption(), "withdrew");
  EXPECT_EQ(game.order("concede", "Blue").view().result().sides(0).strength_lost(), 18);
}

TEST(Withdrawal, EachSidesEdgeIsTheOneBehindIt) {
  Firefight game({{"Quinn", {30, 30}}}, {{"Joven", {35, 15}}});
  game.sheet("Quinn").set_lost(18);
  game.sheet("Joven").set_lost(18);
  game.order("withdraw", "Quinn").order("done", "Blue").order("withdraw", "Joven");

  EXPECT_EQ(game.where("Quinn"), (At{30, 40}).point());
  EXPECT_EQ(game.where("Joven"), (At{35, 5}).point());
}

TEST(Withdrawal, GoesRoundWhatIsInTheWayOrSaysThatItCannot) {
  Firefight round = quinn_and_joven(terrain_toml("high-wall", "[18, 8], [18, 12]"));
  round.sheet("Quinn").set_lost(18);
  round.order("withdraw", "Quinn");
  EXPECT_LE(round.where("Quinn").x, 12 * inch);

  Firefight walled = quinn_and_joven(terrain_toml("high-wall", "[19.5, 0], [19.5, 48]"));
  walled.sheet("Quinn").set_lost(18);
  EXPECT_EQ(walled.ask("withdraw", "Quinn").refusal(), "Quinn can get no nearer to the west edge from there.");
}

TEST(Withdrawal, ComesBeforeReloading) {
  Firefight game = quinn_and_joven();
  game.sheet("Joven").set_lost(18);
  game.sheet("Joven").set_is_empty(true);
  game.order("done", "Blue");

  EXPECT_THAT(game.verbs_of("Joven"), ElementsAre("withdraw", "reload"));
  EXPECT_EQ(game.ask("kneel", "Joven").refusal(), "Joven must reload first, unless he withdraws.");
  EXPECT_THAT(game.order("reload", "Joven").verbs_of("Joven"), Contains("fire"));
}

TEST(Withdrawal, TheLastManIsWarnedThatHisSideLoses) {
  Firefight game({{"Quinn", {0.5, 10}}}, {{"Joven", {40, 10}}});
  game.sheet("Quinn").set_lost(18);
  EXPECT_THAT(game.ask("withdraw", "Quinn").preview().warnings(), ElementsAre(HasSubstr("you lose")));
  EXPECT_EQ(game.order("withdraw", "Quinn").view().result().winner(), 1);
}

TEST(SquadsTogether, AllActOnTheirSidesOneCardAndEachMovesOnlyItsOwn) {
  Firefight game({{"Quinn", {10, 10}}, {"Doyle", {12, 10}}, {"Hale", {10, 30}, "rifle", 2}},
                 {{"Joven", {60, 10}}, {"Worne", {60, 30}, "rifle", 2}}, {}, {{"together", "true"}});
  EXPECT_THAT(game.log(), Contains("Blue's card: every squad"));
  EXPECT_EQ(game.game().deck().bag_size(), 1);

  game.order("advance", "Quinn", {At{10, 14}});
  EXPECT_EQ(game.where("Doyle"), (At{12, 14}.point()));
  EXPECT_EQ(game.where("Hale"), (At{10, 30}.point()));

  game.order("move", "Hale", {At{12, 30}}).order("done", "Blue");
  EXPECT_THAT(game.verbs_of("Joven"), Contains("move"));
  EXPECT_THAT(game.verbs_of("Worne"), Contains("move"));
}

}  // namespace
}  // namespace sandtable::tests

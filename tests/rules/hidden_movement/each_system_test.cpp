// Where hidden movement meets the rules of one system.

#include "rules/hidden_movement/arrange.hpp"

namespace sandtable::tests {
namespace {

// It blocks sight, but not a grenade.
const std::string tall_hedge = terrain_toml("hedge", "[30, 0], [30, 24]", "height = 3");

void set_field(BlindGame& game, const std::string& who, const std::string& field, const std::string& value) {
  wire::Edit edit;
  edit.set_piece(game.piece(who).id());
  wire::Setting& setting = *edit.add_fields();
  setting.set_name(field);
  setting.set_value(value);
  game.edit(edit);
}

TEST(HiddenFireTeams, AGrenadeHurtsAnUnseenManWhoSeesTheThrowerAndIsNotSeen) {
  const auto throw_near = [](At ivers) {
    auto game =
        std::make_unique<BlindGame>(free_table("fire-teams", {{"Baker", {25, 10}}}, {{"Ivers", ivers}}, tall_hedge));
    game->begin("Baker").will_roll({50, 50, 10, 1}).order("grenade", "Baker", {At{35, 10}});
    return game;
  };
  const auto caught = throw_near({36, 10});
  const auto missed = throw_near({60, 10});

  EXPECT_EQ(caught->sent_to(blue_eyes), missed->sent_to(blue_eyes));
  EXPECT_EQ(caught->sent_to(onlookers), missed->sent_to(onlookers));
  EXPECT_THAT(caught->log(blue_eyes), Contains(HasSubstr("catches nobody in sight")));
  EXPECT_THAT(caught->log(red_eyes), Contains(HasSubstr("Ivers loses 30 CE")));
  EXPECT_THAT(caught->shown_to(red_eyes), ElementsAre("Baker", "Ivers"));

  EXPECT_THAT(missed->log(red_eyes), ElementsAre(HasSubstr("A grenade bursts in the open")));
  EXPECT_THAT(missed->shown_to(red_eyes), ElementsAre("Ivers"));

  caught->order("move", "Baker", {At{22, 10}});
  EXPECT_THAT(caught->shown_to(red_eyes), ElementsAre("Ivers"));
}

TEST(HiddenFireTeams, ATeamThatWasDestroyedUnseenStillTakesItsGo) {
  BlindGame game(free_table("fire-teams", {{"Baker", {25, 10}}}, {{"Ivers", {60, 10}}, {"Kemp", {36, 10}, "rifle", 2}},
                            tall_hedge),
                 {{"deck.free-reaction", "false"}});
  game.begin("Baker").will_roll({50, 50, 11}).order("grenade", "Baker", {At{35, 10}});
  ASSERT_THAT(game.log(red_eyes), Contains(HasSubstr("Kemp is killed")));

  game.wait_for("Red", "done");
  EXPECT_EQ(game.view(blue_eyes).prompt(), "Red is playing Team 2.");
  EXPECT_THAT(game.log(blue_eyes), Not(Contains(HasSubstr("destroyed"))));
  EXPECT_THAT(game.view(red_eyes).prompt(), HasSubstr("Team 2 has nobody left"));
}

TEST(HiddenFireTeams, AGoDoesNotEndByItselfWhileAnyOfTheTeamIsUnseen) {
  BlindGame game(free_table("fire-teams", {{"Baker", {25, 10}}}, {{"Ivers", {60, 10}}}, tall_hedge));
  game.begin("Baker");
  set_field(game, "Baker", "pose", "down");

  game.order("recover", "Baker");
  EXPECT_THAT(game.log(red_eyes), IsEmpty());
  EXPECT_THAT(game.verbs_of("Baker"), IsEmpty());
  EXPECT_THAT(game.verbs_of("Blue"), Contains("done"));
}

TEST(HiddenFireTeams, AManWhoIsDownSpotsNobodyUntilHeIsFiredAt) {
  BlindGame game(free_table("fire-teams", {{"Baker", {20, 30}}}, {{"Ivers", {40, 30}}}));
  game.begin("Baker");
  set_field(game, "Ivers", "pose", "down");
  EXPECT_THAT(game.shown_to(blue_eyes), ElementsAre("Baker", "Ivers"));
  EXPECT_THAT(game.shown_to(red_eyes), ElementsAre("Ivers"));
  EXPECT_THAT(game.shown_to(onlookers), IsEmpty()) << "Red does not know that Ivers is seen";

  game.order("fire", "Baker", {"Ivers"});
  EXPECT_THAT(game.log(red_eyes), Contains(HasSubstr("Baker misses Ivers")));
  EXPECT_THAT(game.shown_to(onlookers), ElementsAre("Baker", "Ivers"));

  game.order("done", "Blue");
  EXPECT_THAT(game.shown_to(red_eyes), ElementsAre("Ivers"));
}

TEST(HiddenFireTeams, ASprayPassesOverAManWhoLiesUnseenInItsSweep) {
  const std::string low_wall = terrain_toml("low-wall", "[39, 29.5], [39, 30.5]");
  BlindGame game(free_table("fire-teams", {{"Baker", {20, 30}, "lmg"}},
                            {{"Ivers", {40, 27}}, {"Kemp", {40, 30}}, {"Lutz", {40, 33}}}, low_wall));
  set_field(game, "Kemp", "pose", "prone");

  game.begin("Baker").order("spray", "Baker", {"Ivers", "Lutz"});
  EXPECT_THAT(game.log(umpire_eyes), Contains(HasSubstr("Baker sprays 2 men")));
  EXPECT_THAT(game.sent_to(blue_eyes), Not(HasSubstr("Kemp")));
}

TEST(HiddenFireTeams, TheEnemyIsNotToldOfASprayHittingAManHeDoesNotSee) {
  const auto spray_with_cole = [](At cole) {
    auto game = std::make_unique<BlindGame>(free_table("fire-teams", {{"Baker", {20, 30}, "lmg"}, {"Cole", cole}},
                                                       {{"Ivers", {40, 27}}, {"Lutz", {40, 33}}}));
    set_field(*game, "Ivers", "pose", "down");
    set_field(*game, "Lutz", "pose", "down");
    game->begin("Baker").order("spray", "Baker", {"Ivers", "Lutz"});
    return game;
  };
  const auto caught = spray_with_cole({40, 30});
  const auto clear = spray_with_cole({10, 10});

  EXPECT_THAT(caught->log(blue_eyes), Contains(HasSubstr("Baker sprays 3 men")));
  EXPECT_THAT(caught->log(blue_eyes), Contains(HasSubstr("Baker misses Cole")));
  EXPECT_THAT(caught->log(red_eyes), Contains(HasSubstr("Baker misses Lutz")));
  EXPECT_EQ(caught->sent_to(red_eyes), clear->sent_to(red_eyes));
  EXPECT_EQ(caught->sent_to(onlookers), clear->sent_to(onlookers));
}

TEST(HiddenFireTeams, TheRestOfATeamKeepTheirActionsWhenItsLeaderSightsAnEnemy) {
  BlindGame game(free_table("fire-teams", {{"Baker", {28, 22}}, {"Cole", {28, 18}}}, {{"Ivers", {40, 22}}}, long_wall));
  game.begin("Baker").order("advance", "Baker", {At{28, 31}});
  EXPECT_THAT(game.verbs_of("Baker"), IsEmpty());
  EXPECT_EQ(game.where("Cole"), (At{28, 18}.point()));
  EXPECT_TRUE(game.ask("move", "Cole", {At{18, 18}}).has_preview());
}

TEST(HiddenFireTeams, AChargeThatIsStoppedShortIsNoAttack) {
  BlindGame game(free_table("fire-teams", {{"Baker", {28, 22}}}, {{"Ivers", {28, 27}}, {"Kemp", {40, 22}}}, long_wall));
  game.begin("Baker").order("melee", "Baker", {"Ivers"});
  EXPECT_THAT(game.log(blue_eyes), Contains("Blue sights Kemp"));
  EXPECT_THAT(game.last_step().blows, IsEmpty());
  EXPECT_THAT(game.verbs_of("Baker"), Contains("fire"));
}

TEST(HiddenFireTeams, AManWhoClimbsUnderAnUnseenEnemyComesUpBesideHim) {
  const std::string tower = terrain_toml("building", "[40, 10], [52, 10], [52, 22], [40, 22]", "flat_roof = true");
  BlindGame game(free_table("fire-teams", {{"Baker", {46, 16}}}, {{"Ivers", {46, 16}, "rifle", 1, true}}, tower));
  game.begin("Baker");
  ASSERT_THAT(game.shown_to(blue_eyes), ElementsAre("Baker"));

  game.order("climb", "Baker");
  EXPECT_THAT(game.piece("Baker").roles(), Contains("on-roof"));
  EXPECT_THAT(game.log(blue_eyes), Contains("Blue sights Ivers"));
}

TEST(HiddenBurstFire, ASquadThatIsDownUnseenIsNotSkipped) {
  BlindGame game(free_table("burst-fire", {{"Baker", {20, 10}}}, {{"Ivers", {40, 10}}}, long_wall));
  game.begin("Baker");
  set_field(game, "Ivers", "pose", "down");

  game.order("done", "Blue");
  EXPECT_THAT(game.log(red_eyes), Contains(HasSubstr("Ivers stays down")));
  EXPECT_THAT(game.sent_to(blue_eyes), Not(HasSubstr("Ivers")));
  EXPECT_EQ(game.view(blue_eyes).prompt(), "Red is playing Squad 1.");
}

TEST(HiddenBurstFire, TheCardOfASquadThatWithdrewUnseenStaysInTheDeck) {
  BlindGame game(free_table("burst-fire", {{"Baker", {20, 10}}},
                            {{"Ivers", {50, 10}}, {"Kemp", {71.5, 10}, "rifle", 2}}, long_wall));
  set_field(game, "Kemp", "lp", "1");
  game.begin("Kemp").order("withdraw", "Kemp");
  ASSERT_THAT(game.piece("Kemp").roles(), Contains("gone"));
  EXPECT_THAT(game.log(blue_eyes), IsEmpty());

  game.wait_for("Baker").order("done", "Blue");
  EXPECT_THAT(game.log(blue_eyes), Contains("Red's card: Squad 2"));
}

TEST(HiddenBurstFire, AManWhoFallsBackOutOfSightIsNotFollowedByTheLogOrTheBlow) {
  const std::string wood = terrain_toml("woods", "[41, 20], [60, 20], [60, 40], [41, 40]");
  BlindGame game(free_table("burst-fire", {{"Baker", {20, 30}}}, {{"Ivers", {40, 30}}}, wood));
  game.begin("Baker").will_roll({1}).order("fire", "Baker", {"Ivers"});

  ASSERT_EQ(game.where("Ivers"), (At{50, 30}.point()));
  EXPECT_THAT(game.log(blue_eyes), Contains("Ivers passes out of sight (Last seen in the woods)"));
  EXPECT_THAT(game.sent_to(blue_eyes), Not(HasSubstr("x: 5000")));
}

TEST(HiddenSnapShot, TheEnemyCannotTellAPassFromAnUnseenMove) {
  const state::Scenario scenario = free_table("snap-shot", {{"Baker", {20, 10}}}, {{"Ivers", {40, 10}}}, long_wall);
  BlindGame passed(scenario);
  BlindGame moved(scenario);
  passed.begin("Ivers").order("done", "Red");
  moved.begin("Ivers").order("move", "Ivers", {At{45, 10}}).order("done", "Red");
  EXPECT_EQ(passed.sent_to(blue_eyes), moved.sent_to(blue_eyes));
}

TEST(HiddenSnapShot, AMoveDoesNotEndFacingAnEnemyWhoWasUnseenWhenItWasOrdered) {
  BlindGame game(free_table("snap-shot", {{"Baker", {28, 22}}}, {{"Ivers", {40, 22}}}, long_wall));
  game.begin("Baker").order("move", "Baker", {At{28, 27}});
  EXPECT_EQ(game.piece("Baker").facing(), 180);
}

TEST(HiddenArmour, DamageIsAssessedInSecretForAnUnseenUnit) {
  BlindGame game(
      free_table("armour", {{"Anvil", {20, 10}, "heavy-tanks"}}, {{"Lion", {40, 10}, "heavy-tanks"}}, long_wall));
  game.begin("Anvil");
  set_field(game, "Lion", "markers", "4");

  game.will_roll({1}).order("done", "Blue");
  EXPECT_THAT(game.log(red_eyes), Contains(HasSubstr("A token of Lion blows up")));
  EXPECT_THAT(game.log(blue_eyes), ElementsAre("Blue ends its move", "Red is to move"));
  EXPECT_THAT(game.sent_to(blue_eyes), Not(HasSubstr("assessment")));
}

}  // namespace
}  // namespace sandtable::tests

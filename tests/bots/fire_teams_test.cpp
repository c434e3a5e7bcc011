#include "bots/field_bot.hpp"
#include "rules/fire_teams/arrange.hpp"

namespace sandtable::tests {
namespace {

// Red's one man is walled into the far corner, where he neither sees nor is seen.
const TestPiece red_recluse{"Adams", {70, 46}};
const std::string recluses_cell = terrain_toml("high-wall", "[66, 48], [66, 42], [72, 42]");

// Fleet stands in an objective, so he has nowhere to go.
const At fleets_post{20, 24};

TEST(ScriptedFireTeams, SharesItsMenOutAmongTheObjectives) {
  Skirmish game({{"Fleet", {5, 22}}, {"Mohl", {5, 24}}, {"Dunn", {5, 26}}}, {red_recluse},
                recluses_cell + objective_toml({30, 8}, 4) + objective_toml({40, 24}) + objective_toml({30, 40}));
  BlueBot(game, "fire-teams").play_to_the_end();

  EXPECT_EQ(points_of_blue(game), 8);
}

TEST(ScriptedFireTeams, WalksAwayFromItsGoalToGetRoundAWall) {
  const std::string pen = terrain_toml("high-wall", "[10, 14], [24, 14], [24, 34], [10, 34]");
  Skirmish game({{"Fleet", {22, 24}}}, {red_recluse}, recluses_cell + pen + objective_toml({30, 24}));
  BlueBot(game, "fire-teams").play_to_the_end();

  EXPECT_EQ(points_of_blue(game), 2);
}

TEST(ScriptedFireTeams, FindsTheDoorOfARoom) {
  const std::string room = terrain_toml("high-wall", "[26, 20], [34, 20], [34, 28], [26, 28], [26, 20]") +
                           terrain_toml("door", "[34, 25], [34, 26.2]");
  Skirmish game({{"Fleet", {10, 24}}}, {red_recluse}, recluses_cell + room + objective_toml({30, 24}));
  BlueBot(game, "fire-teams").play_to_the_end();

  EXPECT_EQ(points_of_blue(game), 2);
}

TEST(ScriptedFireTeams, GetsOverAWallThatCostsMoreThanItsMoves) {
  const std::string wall = terrain_toml("low-wall", "[24, 0], [24, 48]");
  Skirmish game({{"Fleet", {18, 24}}}, {red_recluse}, recluses_cell + wall + objective_toml({30, 24}),
                {{"move.standing", "0.8"}, {"game.turns", "12"}});
  BlueBot(game, "fire-teams").play_to_the_end();

  EXPECT_EQ(points_of_blue(game), 2);
}

TEST(ScriptedFireTeams, HuntsTheEnemyWhenThereIsNoObjective) {
  Skirmish game({{"Fleet", {10, 24}}}, {{"Adams", {50, 24}}}, terrain_toml("high-wall", "[30, 10], [30, 38]"));
  game.then_always_roll(11);
  BlueBot(game, "fire-teams").play_to_the_end();

  EXPECT_TRUE(game.man("Adams").gone());
}

TEST(ScriptedFireTeams, FiresAndLiesDownInTheOpen) {
  Skirmish game({{"Fleet", fleets_post}}, {{"Adams", {50, 24}}}, objective_toml(fleets_post));
  game.sheet("Fleet").set_grenades(0);
  BlueBot bot(game, "fire-teams");

  EXPECT_THAT(bot.play_go(), testing::UnorderedElementsAre("fire", "prone"));
}

TEST(ScriptedFireTeams, TakesCoverBehindAWall) {
  Skirmish game({{"Fleet", {18, 24}}}, {{"Adams", {50, 24}}},
                objective_toml(fleets_post) + terrain_toml("low-wall", "[22.5, 20], [22.5, 28]"));
  BlueBot(game, "fire-teams").play_go();

  EXPECT_TRUE(within(game.where("Fleet"), At{22.5, 24}.point(), 4 * inch));
  EXPECT_GT(game.where("Fleet").x, 2050);
  EXPECT_LT(game.where("Fleet").x, 2250);
}

TEST(ScriptedFireTeams, PrefersATargetInTheOpen) {
  Skirmish game({{"Fleet", fleets_post}}, {{"Adams", {44, 14}}, {"Ivers", {44, 34}}},
                objective_toml(fleets_post) + terrain_toml("low-wall", "[43, 10], [43, 18]"));
  game.man("Fleet").set_pose(state::POSE_PRONE);
  const wire::Order order = BlueBot(game, "fire-teams").choose();

  ASSERT_EQ(order.verb(), "fire");
  EXPECT_EQ(order.answers(0).piece(), game.man("Ivers").id());
}

int rounds_fired_by_fleet(const Rules& house_rules) {
  Skirmish game({{"Fleet", fleets_post, "smg"}}, {{"Adams", {50, 24}}}, objective_toml(fleets_post), house_rules);
  BlueBot(game, "fire-teams").play_go();
  return 25 - game.sheet("Fleet").rounds();
}

TEST(ScriptedFireTeams, SavesRoundsWhileThereAreTurnsToCome) {
  const int early = rounds_fired_by_fleet({{"game.turns", "8"}});

  EXPECT_THAT(early, testing::AllOf(testing::Gt(0), testing::Le(10)));
  EXPECT_GT(rounds_fired_by_fleet({{"game.turns", "1"}}), early + 5);
}

TEST(ScriptedFireTeams, FiresNoMoreRoundsThanMakeAHitCertain) {
  EXPECT_EQ(rounds_fired_by_fleet({{"game.turns", "1"}, {"smg.chance", "200"}}), 1);
}

TEST(ScriptedFireTeams, ReloadsAnEmptyWeapon) {
  Skirmish game({{"Fleet", fleets_post}}, {{"Adams", {50, 24}}}, objective_toml(fleets_post));
  game.sheet("Fleet").set_rounds(0);

  EXPECT_THAT(BlueBot(game, "fire-teams").play_go(), ElementsAre("reload", "fire"));
}

std::vector<std::string> go_of_machine_gunner(const std::vector<TestPiece>& red, std::vector<TestPiece> blue = {}) {
  blue.push_back({"Mohl", fleets_post, "lmg", 2});
  Skirmish game(blue, red, objective_toml(fleets_post));
  return BlueBot(game, "fire-teams").play_go();
}

TEST(ScriptedFireTeams, SpraysABunchedEnemyAndNotAScatteredOne) {
  EXPECT_THAT(go_of_machine_gunner({{"Adams", {44, 22}}, {"Ivers", {44, 24}}, {"Kemp", {44, 26}}}), Contains("spray"));
  EXPECT_THAT(go_of_machine_gunner({{"Adams", {44, 8}}, {"Ivers", {44, 24}}, {"Kemp", {44, 40}}}), Contains("fire"));
}

TEST(ScriptedFireTeams, DoesNotSprayAFriend) {
  EXPECT_THAT(go_of_machine_gunner({{"Adams", {44, 22}}, {"Kemp", {44, 26}}}, {{"Fleet", {44, 24}}}), Contains("fire"));
}

std::vector<std::string> go_beside_a_crowd(std::vector<TestPiece> blue) {
  blue.push_back({"Fleet", fleets_post, "rifle", 2});
  Skirmish game(blue, {{"Adams", {33, 23}}, {"Ivers", {33, 25}}, {"Kemp", {34.5, 24}}}, objective_toml(fleets_post));
  return BlueBot(game, "fire-teams").play_go();
}

TEST(ScriptedFireTeams, ThrowsAGrenadeAtACrowdUnlessAFriendIsNearIt) {
  EXPECT_THAT(go_beside_a_crowd({}), Contains("grenade"));
  EXPECT_THAT(go_beside_a_crowd({{"Mohl", {31, 24}}}), Not(Contains("grenade")));
}

TEST(ScriptedFireTeams, ChargesAWeakerManWhenItHasNothingToFire) {
  Skirmish game({{"Fleet", fleets_post}}, {{"Adams", {22.5, 24}}}, objective_toml(fleets_post),
                {{"man.grenades", "0"}, {"man.spare-clips", "0"}});
  game.sheet("Fleet").set_rounds(0);
  game.sheet("Adams").set_combat_efficiency(30);

  EXPECT_THAT(BlueBot(game, "fire-teams").play_go(), Contains("melee"));
}

TEST(ScriptedFireTeams, RalliesAManWhoIsDown) {
  Skirmish game({{"Fleet", fleets_post}}, {{"Adams", {50, 24}}});
  game.man("Fleet").set_pose(state::POSE_DOWN);

  EXPECT_EQ(BlueBot(game, "fire-teams").choose().verb(), "recover");
}

TEST(ScriptedFireTeams, ReactsWithTheTeamThatHasATarget) {
  Skirmish game({{"Fleet", {20, 8}, "rifle", 1}, {"Mohl", {20, 40}, "rifle", 2}, {"Dunn", {20, 12}, "rifle", 3}},
                {{"Adams", {44, 40}}},
                terrain_toml("high-wall", "[0, 24], [72, 24]") + objective_toml({20, 10}) + objective_toml({20, 40}));
  game.order("done", "Blue").order("done", "Blue").order("done", "Red").order("done", "Red").order("done", "Red");
  ASSERT_TRUE(game.game().has_reaction());

  EXPECT_EQ(BlueBot(game, "fire-teams").choose().piece(), game.man("Mohl").id());
}

TEST(ScriptedFireTeams, DoesNotShuffleTowardsAWallWhileProne) {
  Skirmish game({{"Fleet", {22.5, 24}}}, {{"Adams", {50, 24}}},
                terrain_toml("hedge", "[23.5, 0], [23.5, 48]", "height = 0.25") + objective_toml({40, 24}));
  game.man("Fleet").set_pose(state::POSE_PRONE);
  game.sheet("Fleet").set_actions(1);
  game.sheet("Fleet").set_has_attacked(true);
  game.game().set_last_actor(game.man("Fleet").id());

  EXPECT_THAT(BlueBot(game, "fire-teams").play_go(), Not(Contains("move")));
}

wire::Order choice_of(std::string_view name, const TestGame& game) {
  bots::Random random(1);
  return bots::make_bot(name, rules::find_system("fire-teams"), game.rules())
      ->choose(game.rules().redact(game.last_step().state, rules::audience_of(0)), {}, random);
}

TEST(SearchingFireTeams, FiresAtTheManWhoHoldsTheWinningObjective) {
  Skirmish game({{"Fleet", fleets_post}}, {{"Adams", {60, 24}}, {"Ivers", {20, 2}}},
                objective_toml(fleets_post) + objective_toml({60, 24}, 4),
                {{"game.turns", "1"}, {"deck.drawn", "1"}, {"deck.free-reaction", "false"}});

  // Red has had its phase, so this shot is the last order of the game.
  game.game().mutable_field()->set_first_side(1);
  game.man("Fleet").set_pose(state::POSE_PRONE);
  game.sheet("Fleet").set_actions(1);
  game.game().set_last_actor(game.man("Fleet").id());
  game.sheet("Adams").set_combat_efficiency(60);

  EXPECT_EQ(choice_of("scripted", game).answers(0).piece(), game.man("Ivers").id());
  EXPECT_EQ(choice_of("search", game).answers(0).piece(), game.man("Adams").id());
}

TEST(ScriptedFireTeams, LeavesATeammatesMenAlone) {
  Skirmish game({{"Fleet", {5, 22}}, {"Mohl", {5, 26}}}, {red_recluse}, recluses_cell + objective_toml({40, 24}));
  BlueBot(game, "fire-teams").play_go({0, std::vector{game.man("Mohl").id()}});

  EXPECT_EQ(game.sheet("Fleet").actions(), 2);
  EXPECT_GT(game.where("Mohl").x, 10 * inch);
}

}  // namespace
}  // namespace sandtable::tests

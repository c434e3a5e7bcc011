#include "rules/armour/arrange.hpp"

namespace sandtable::tests {
namespace {

const std::string house = terrain_toml("building", "[14, 8], [20, 8], [20, 18], [14, 18]");

// Blue's move, with each side in range of the other.
TankBattle meeting(const Rules& house_rules = {}) {
  return TankBattle({{"Anvil", {15, 10}, "heavy-tanks"}, {"Dart", {5, 40}, "light-tanks"}},
                    {{"Mammoth", {39, 10}, "heavy-tanks"}, {"Viper", {65, 40}, "infantry"}}, "", house_rules,
                    "incremental");
}

std::string prompt_of(const TankBattle& game) {
  return game.view(rules::Audience::onlookers).prompt();
}

std::vector<std::string> warnings_on_moving(const TankBattle& game, const std::string& unit, At to) {
  const wire::Advice advice = game.ask("move", unit, {to});
  std::vector<std::string> labels;
  for (const wire::Mark& mark : advice.preview().marks()) {
    if (mark.points().empty()) {
      labels.push_back(mark.label());
    }
  }
  return labels;
}

TEST(ArmourSequence, OneSideMovesTheOtherFiresThenTheFirstDoes) {
  TankBattle game = meeting();
  std::vector<std::string> prompts{prompt_of(game)};
  for (const char* side : {"Blue", "Red", "Blue", "Red", "Blue", "Red"}) {
    game.order("done", side);
    prompts.push_back(prompt_of(game));
  }

  EXPECT_THAT(prompts, ElementsAre("Blue is moving.", "Red is firing.", "Blue is firing.", "Red is moving.",
                                   "Blue is firing.", "Red is firing.", "Blue is moving."));
  EXPECT_EQ(game.view().stage(), "Turn 2 of 6");
}

TEST(ArmourSequence, ASideWithNothingToFireAtSkipsItsStep) {
  TankBattle game = meeting();
  game.order("move", "Anvil", {At{14.99, 10}}).order("done", "Blue");
  EXPECT_EQ(prompt_of(game), "Red is moving.");
}

TEST(ArmourSequence, AStepEndsWhenItsLastUnitHasFired) {
  TankBattle game = meeting();
  game.order("done", "Blue").order("fire", "Mammoth", {"Anvil"});
  EXPECT_EQ(prompt_of(game), "Blue is firing.");
}

TEST(ArmourSequence, AUnitWhoseLastTargetIsDestroyedIsNotWaitedFor) {
  TankBattle game = meeting({{"light-tanks.range", "50"}, {"unit.tokens", "1"}});
  game.order("done", "Blue").order("done", "Red");
  EXPECT_THAT(game.verbs_of("Dart"), ElementsAre("fire"));

  game.will_roll({1}).order("fire", "Anvil", {"Mammoth"});
  EXPECT_EQ(prompt_of(game), "Red is moving.");
}

TEST(ArmourSequence, AUnitMovesOnceAndFiresOnceInAHalf) {
  TankBattle moving = meeting();
  moving.order("move", "Anvil", {At{16, 10}});
  EXPECT_EQ(moving.ask("move", "Anvil", {At{17, 10}}).refusal(), "Anvil has already moved.");

  TankBattle firing = firefight("incremental");
  firing.order("fire", "Anvil", {"Lion"});
  EXPECT_EQ(firing.ask("fire", "Anvil", {"Lion"}).refusal(), "Anvil has already fired.");
}

TEST(ArmourSequence, AnOrderOutOfItsStepIsRefused) {
  TankBattle game = meeting();
  EXPECT_EQ(game.ask("fire", "Anvil").refusal(), "Units move now. They fire when the move has ended.");
  EXPECT_EQ(game.ask("move", "Mammoth").refusal(), "It is not your go: Blue is moving.");

  game.order("done", "Blue");
  EXPECT_EQ(game.ask("move", "Mammoth").refusal(), "Units fire now, and cannot move.");
  EXPECT_EQ(game.ask("fire", "Viper").refusal(), "Viper has no enemy in range and in sight.");
  EXPECT_EQ(game.ask("fire", "Mammoth", {"Dart"}).refusal(), "Dart is beyond Mammoth's range of 24 in.");
  EXPECT_EQ(game.ask("fire", "Mammoth", {"Viper"}).refusal(),
            "The target must be one of the enemy's units on the table.");
}

TEST(ArmourSequence, EvenTheLastMoveCanBeUndoneButItsEndCannot) {
  TankBattle game = meeting();
  game.order("move", "Anvil", {At{16, 10}});
  EXPECT_THAT(game.ask("done", "Blue").preview().warnings(), ElementsAre("Dart has not moved."));

  game.order("move", "Dart", {At{6, 40}});
  EXPECT_TRUE(game.last_step().undoable);
  EXPECT_FALSE(game.ask("done", "Blue").preview().confirm());
  EXPECT_FALSE(game.order("done", "Blue").last_step().undoable);
}

TEST(ArmourSequence, StrengthIsCountedInTokens) {
  TankBattle game = meeting({{"game.turns", "1"}});
  game.order("done", "Blue").will_roll({1}).order("fire", "Mammoth", {"Anvil"});
  game.order("done", "Blue").order("done", "Red").order("done", "Blue").order("done", "Red");

  const wire::Result result = game.view().result();
  EXPECT_EQ(result.winner(), 1);
  EXPECT_EQ(result.strength_unit(), "tokens");
  EXPECT_EQ(result.sides(0).strength_lost(), 1);
  EXPECT_EQ(result.sides(0).strength_at_start(), 6);
}

TEST(ArmourMoving, EachTypeHasItsOwnMove) {
  const TankBattle game = meeting();
  EXPECT_TRUE(game.ask("move", "Dart", {At{19, 40}}).has_preview());
  EXPECT_TRUE(game.ask("move", "Anvil", {At{23, 10}}).has_preview());
  EXPECT_EQ(game.ask("move", "Anvil", {At{23.01, 10}}).refusal(), "That is beyond Anvil's reach of 8 in.");
}

TEST(ArmourMoving, BasesAreThreeAcross) {
  const TankBattle game({{"Anvil", {5, 10}, "heavy-tanks"}, {"Dart", {5, 20}, "light-tanks"}},
                        {{"Viper", {65, 40}, "infantry"}});
  EXPECT_TRUE(game.ask("move", "Dart", {At{5, 13}}).has_preview());
  EXPECT_TRUE(game.ask("move", "Dart", {At{5, 12.9}}).has_refusal());
}

TEST(ArmourMoving, OnlyInfantryEntersBuildings) {
  const TankBattle game({{"Longbow", {13, 10}, "anti-tank-guns"}, {"Buckler", {13, 16}, "infantry"}},
                        {{"Viper", {65, 40}, "infantry"}}, house);
  EXPECT_EQ(game.ask("move", "Longbow", {At{15, 10}}).refusal(), "Only men on foot can enter a building.");
  EXPECT_TRUE(game.ask("move", "Buckler", {At{15, 16}}).has_preview());
}

TEST(ArmourMoving, APreviewShowsWhoCouldFireAtWhom) {
  const TankBattle game({{"Anvil", {10, 10}, "heavy-tanks"}, {"Dart", {10, 14}, "light-tanks"}},
                        {{"Lion", {36, 10}, "medium-tanks"}});
  EXPECT_THAT(warnings_on_moving(game, "Anvil", {11, 10}), IsEmpty());
  EXPECT_THAT(warnings_on_moving(game, "Anvil", {13, 10}), ElementsAre("Cannot fire back"));
  EXPECT_THAT(warnings_on_moving(game, "Anvil", {17, 10}), ElementsAre("Both can fire"));
  EXPECT_THAT(warnings_on_moving(game, "Dart", {18, 10}), ElementsAre("Outranges you"));
}

TEST(ArmourScenario, AWrongUnitIsRefusedByName) {
  const auto refusal = [](const TestPiece& piece) -> std::string {
    try {
      TankBattle({piece}, {{"Viper", {65, 40}, "infantry"}}, house);
    } catch (const Refusal& refused) {
      return refused.what();
    }
    return "";
  };

  EXPECT_THAT(refusal({"Anvil", {5, 5}, "heavy-tank"}), HasSubstr("heavy-tanks"));
  EXPECT_THAT(refusal({"Anvil", {15, 10}, "heavy-tanks"}), HasSubstr("Only men on foot can enter a building."));
  EXPECT_EQ(refusal({"Buckler", {15, 10}, "infantry", 1, true}), "Buckler is a battalion, and cannot start on a roof.");
}

}  // namespace
}  // namespace sandtable::tests

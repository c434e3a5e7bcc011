#include "rules/snap_shot/arrange.hpp"

namespace sandtable::tests {
namespace {

int chance_at_kranz(const Encounter& game, int rounds = 1) {
  return game.ask("fire", "Ash", {"Kranz", rounds}).preview().chance();
}

// From a hit that passes the kill test.
int wound_from(Encounter game, int rounds, int dice) {
  const int before = game.sheet("Kranz").combat_efficiency();
  game.will_roll({1, 200, dice}).order("fire", "Ash", {"Kranz", rounds});
  return before - game.sheet("Kranz").combat_efficiency();
}

// The nomograph alone.
Encounter pillow_fight(const std::string& weapon, double range) {
  return Encounter(ash_and_kranz(weapon, range), {}, "pillow-fight");
}

TEST(WorkedExample, RifleAndSmgAtThirty) {
  EXPECT_EQ(chance_at_kranz(Encounter(ash_and_kranz("rifle"))), 69);
  EXPECT_EQ(chance_at_kranz(Encounter(ash_and_kranz("smg"))), 29);
}

TEST(WorkedExample, TwoRoundsAtThirtyWithDiceOfFiftyReadTwentyEight) {
  EXPECT_EQ(wound_from(pillow_fight("rifle", 30), 2, 50), 28);

  Encounter game(ash_and_kranz());
  game.will_roll({69, 3, 50}).order("fire", "Ash", {"Kranz", 2});
  EXPECT_THAT(game.log(), ElementsAre("Ash hits Kranz (Needed 69, rolled 69)",
                                      "Kranz is not killed outright (Kills 2 in 200, rolled 3)",
                                      "Kranz loses 29 CE (Nomograph roll 50: CE 100 to 71)", "Red's card: Otto"));
}

TEST(WorkedExample, TwoRoundsReadSeventyFiveAtMost) {
  const wire::Diagram diagram = book_odds("snap-shot", {{"rounds", "2"}, {"range", "0"}}).preview.diagram();
  EXPECT_THAT(diagram.text(), HasSubstr("100 read 75"));
}

TEST(WorkedExample, ThreeRoundsAddTwoAndTwentyAreACertainKill) {
  EXPECT_EQ(wound_from(Encounter(ash_and_kranz()), 3, 50), wound_from(pillow_fight("rifle", 30), 3, 50) + 2);

  EXPECT_EQ(wound_from(Encounter(ash_and_kranz("smg")), 20, 1), 100);
  EXPECT_THAT(outcomes_of(Encounter(ash_and_kranz("smg")).ask("fire", "Ash", {"Kranz", 20}).preview()),
              ElementsAre("Miss 1420000", "Kill 580000"));
}

TEST(Shot, EachWeaponHasItsChanceAndItsMostRounds) {
  struct Expected {
    int chance;
    int most_rounds;
  };
  const std::map<std::string, Expected> weapons{
      {"rifle", {89, 3}}, {"smg", {49, 20}}, {"pistol", {19, 2}}, {"machine-gun", {89, 6}}};

  for (const auto& [weapon, expected] : weapons) {
    const Encounter game(ash_and_kranz(weapon, 10.99));
    EXPECT_EQ(chance_at_kranz(game), expected.chance) << weapon;
    EXPECT_EQ(chance_at_kranz(game, expected.most_rounds), expected.chance) << weapon;
    EXPECT_THAT(game.ask("fire", "Ash", {"Kranz", expected.most_rounds + 1}).refusal(),
                HasSubstr("Rounds must be from 1"));
  }
}

TEST(Shot, TheTargetsPoseAndCoverCount) {
  Encounter game(ash_and_kranz("rifle", 30, terrain_toml("rough", "[38, 20], [42, 20], [42, 28], [38, 28]")));
  EXPECT_EQ(chance_at_kranz(game), 49);
  game.man("Kranz").set_pose(state::POSE_KNEELING);
  EXPECT_EQ(chance_at_kranz(game), 39);
  game.man("Kranz").set_pose(state::POSE_PRONE);
  EXPECT_EQ(chance_at_kranz(game), 29);
}

TEST(Shot, MovingCostsTenOnTheNextCardOnly) {
  Encounter game(ash_and_kranz());
  game.order("kneel", "Ash");
  game.draw_him_again();
  EXPECT_THAT(terms_of(game.ask("fire", "Ash", {"Kranz"}).preview()),
              ElementsAre("Rifle 99", "Range 30 in -30", "Moved on his last card -10"));

  game.draw_him_again();
  EXPECT_EQ(chance_at_kranz(game), 69);
}

TEST(Shot, APivotOfMoreThanFortyFiveDegreesCostsTenAndTurnsHim) {
  Encounter game(ash_and_kranz());
  for (const auto& [facing, chance] : std::map<int, int>{{45, 69}, {135, 69}, {44, 59}, {136, 59}, {270, 59}}) {
    game.man("Ash").set_facing(facing);
    EXPECT_EQ(chance_at_kranz(game), chance) << facing;
  }

  game.order("fire", "Ash", {"Kranz"});
  EXPECT_EQ(game.man("Ash").facing(), 90);
}

TEST(Shot, APivotIsMeasuredTheShortWayPastNorth) {
  Encounter game(free_table("snap-shot", {{"Ash", {10, 40}}}, {{"Kranz", {10, 10}}}));
  game.man("Ash").set_facing(315);
  EXPECT_EQ(chance_at_kranz(game), 69);
}

TEST(Shot, EveryRollHitsAsOftenAsThePreviewSays) {
  for (const char* weapon : {"rifle", "smg", "pistol", "machine-gun"}) {
    Encounter game(ash_and_kranz(weapon, 22));
    const state::SnapShot before = game.game();
    const int chance = chance_at_kranz(game);

    int hits = 0;
    for (int roll = 1; roll <= 100; ++roll) {
      game.game() = before;
      game.will_roll({roll}).order("fire", "Ash", {"Kranz", 1});
      hits += game.sheet("Kranz").combat_efficiency() < 100 ? 1 : 0;
    }
    EXPECT_EQ(hits, chance) << weapon;
  }
}

TEST(Hit, EveryKillRollAndEveryWoundRollComeOutAsThePreviewSays) {
  Encounter game(ash_and_kranz("machine-gun"));
  game.sheet("Kranz").set_combat_efficiency(60);
  const state::SnapShot before = game.game();
  const wire::Preview preview = game.ask("fire", "Ash", {"Kranz", 6}).preview();

  const auto loss_from = [&](const std::vector<int>& rolls) {
    game.game() = before;
    game.will_roll(rolls).order("fire", "Ash", {"Kranz", 6});
    return 60 - game.sheet("Kranz").combat_efficiency();
  };

  int outright = 0;
  for (int roll = 1; roll <= 200; ++roll) {
    outright += loss_from({1, roll, 1}) == 60 ? 1 : 0;
  }
  EXPECT_EQ(outright, 6);

  std::array<int, 3> wounds{};
  for (int roll = 1; roll <= 100; ++roll) {
    const int loss = loss_from({1, 200, roll});
    ++wounds.at(loss == 60 ? 2 : loss / 34);
  }

  const int survives = 69 * (200 - outright);
  EXPECT_THAT(outcomes_of(preview), ElementsAre("Miss 620000", fmt::format("10–33 CE {}", survives * wounds[0]),
                                                fmt::format("34–59 CE {}", survives * wounds[1]),
                                                fmt::format("Kill {}", survives * wounds[2] + 69 * outright * 100)));
}

TEST(Hit, AnOutrightKillReadsNoNomograph) {
  Encounter game(ash_and_kranz());
  game.will_roll({1, 3}).order("fire", "Ash", {"Kranz", 3});
  EXPECT_THAT(game.log(), ElementsAre(HasSubstr("hits"), HasSubstr("Kranz is killed outright"), "Red's card: Otto"));
}

TEST(Nomograph, RoundsHalvesUpAndGivesAtLeastOne) {
  EXPECT_EQ(wound_from(pillow_fight("rifle", 30), 1, 5), 3) << "2.5";
  EXPECT_EQ(wound_from(pillow_fight("rifle", 60), 1, 1), 1) << "a third";
  EXPECT_EQ(wound_from(Encounter(ash_and_kranz(), {{"nomograph.range", "10"}}), 1, 100), 1) << "off the chart";
}

std::vector<std::string> traces_of(const wire::Diagram& diagram) {
  std::vector<std::string> lines;
  for (const wire::Trace& trace : diagram.traces()) {
    const wire::Point& end = *trace.points().rbegin();
    lines.push_back(fmt::format("{} {} to {},{}", trace.role(), trace.label(), end.x(), end.y()));
  }
  return lines;
}

TEST(Nomograph, IsDrawnInThePreviewAndMarkedWithTheRollAfterwards) {
  Encounter game(ash_and_kranz());
  game.sheet("Kranz").set_combat_efficiency(41);
  EXPECT_THAT(traces_of(game.ask("fire", "Ash", {"Kranz", 2}).preview().diagram()),
              ElementsAre("guide 0 in to 100,75", "guide 30 in to 100,56", "guide 60 in to 100,38",
                          "guide 90 in to 100,19", "main 30 in to 100,56", "limit kills to 100,40"));

  game.will_roll({1, 200, 50}).order("fire", "Ash", {"Kranz", 2});
  EXPECT_THAT(traces_of(game.last_step().told.at(2).event().diagram()), Contains("reading 28 to 50,28"));
}

TEST(TableOdds, GiveTheChanceAndTheCeExpected) {
  const rules::Odds clip = book_odds("snap-shot", {{"weapon", "smg"}, {"range", "30"}, {"rounds", "20"}});
  EXPECT_DOUBLE_EQ(clip.expected_loss, 29);

  // One round at 30 reads half the dice, halves up: 25.5 on average.
  const rules::Odds snap = book_odds(
      "snap-shot", {{"range", "30"}, {"target", "kneeling"}, {"cover", "true"}, {"moved", "true"}, {"pivot", "true"}});
  EXPECT_EQ(snap.chance, 19);
  EXPECT_DOUBLE_EQ(snap.expected_loss, 0.19 * (0.005 * 100 + 0.995 * 25.5));

  EXPECT_THAT(refusal_of([] { book_odds("snap-shot", {{"rounds", "4"}}); }), HasSubstr("from 1 to 3"));
}

}  // namespace
}  // namespace sandtable::tests

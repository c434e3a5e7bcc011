#include <cmath>

#include "common/text.hpp"
#include "rules/armour/arrange.hpp"

namespace sandtable::tests {
namespace {

std::vector<int> parts_of(const wire::Advice& advice) {
  std::vector<int> parts;
  for (const wire::Answer& answer : advice.order().answers()) {
    if (answer.has_number()) {
      parts.push_back(answer.number());
    }
  }
  return parts;
}

// Blue ceases fire, which brings the assessment.
TankBattle assessed(int markers, int roll, int tokens = 3, int impact_percentage = 150) {
  TankBattle game = firefight("impact");
  game.sheet("Mammoth").set_damage_markers(markers);
  game.sheet("Mammoth").set_tokens(tokens);
  game.sheet("Mammoth").set_impact_percentage(impact_percentage);
  game.will_roll({roll}).order("done", "Blue");
  return game;
}

TEST(Split, ATargetAloneIsAWholeOrderWithTheSafestSplit) {
  const wire::Advice advice = firefight("impact").ask("fire", "Anvil", {"Mammoth"});
  EXPECT_TRUE(advice.has_preview());
  EXPECT_THAT(parts_of(advice), ElementsAre(100, 80));
}

TEST(Split, APartLeftOutIsAsLargeAsTheOneBefore) {
  const TankBattle game = firefight("impact");
  EXPECT_THAT(parts_of(game.ask("fire", "Anvil", {"Mammoth", 60})), ElementsAre(60, 60, 60));
  EXPECT_THAT(parts_of(game.ask("fire", "Anvil", {"Mammoth", 100, 30})), ElementsAre(100, 30, 30, 20));
}

TEST(Split, PartsAreTensUpToAHundredAndNoMoreThanIsLeft) {
  const TankBattle game = firefight("impact");
  EXPECT_EQ(game.ask("fire", "Anvil", {"Mammoth", 110}).refusal(), "Part 1 must be from 10 to 100, not 110.");
  EXPECT_EQ(game.ask("fire", "Anvil", {"Mammoth", 55}).refusal(), "Part 1 must go up from 10 in steps of 10.");
  EXPECT_EQ(game.ask("fire", "Anvil", {"Mammoth", 100, 90}).refusal(), "Part 2 must be from 10 to 80, not 90.");
  EXPECT_THAT(game.ask("fire", "Anvil", {"Mammoth", 100, 80, 10}).refusal(), HasSubstr("takes 3 answers"));
}

TEST(Split, TheUsualSplitsAreOfferedWithTheirOwnOdds) {
  const TankBattle game = firefight("impact");
  const wire::Preview preview = game.ask("fire", "Anvil", {"Mammoth"}).preview();

  std::vector<std::string> offered;
  for (const wire::Alternative& other : preview.alternatives()) {
    offered.push_back(other.label() + ": " + other.summary());

    wire::Order order = game.make_order("fire", "Anvil");
    *order.mutable_answers() = other.answers();
    wire::Preview compared;
    *compared.mutable_outcomes() = other.outcomes();
    EXPECT_EQ(outcomes_of(compared), outcomes_of(rules::advise(game.rules(), game.last_step().state, order).preview()));
  }
  EXPECT_THAT(offered,
              ElementsAre("100 + 80: 1 to 4 hits", "60 + 60 + 60: 0 to 6 hits", "50 + 50 + 40 + 40: 0 to 8 hits"));
}

TEST(Split, MorePartsAreWilderAndCostMoreAgainstCover) {
  const TankBattle open = firefight("impact");
  EXPECT_EQ(previewed(open.ask("fire", "Anvil", {"Mammoth"}).preview(), 100),
            (Tallied{{"1 hit", 10}, {"2 hits", 30}, {"3 hits", 40}, {"4 hits", 20}}));
  EXPECT_EQ(
      previewed(open.ask("fire", "Anvil", {"Mammoth", 60}).preview(), 1000),
      (Tallied{{"Miss", 64}, {"1 hit", 144}, {"2 hits", 252}, {"3 hits", 243}, {"4 hits", 189}, {"5+ hits", 108}}));

  const TankBattle covered = firefight("impact", rocks);
  EXPECT_EQ(open.ask("fire", "Anvil", {"Mammoth", 60}).preview().total(), "2.7");
  EXPECT_EQ(covered.ask("fire", "Anvil", {"Mammoth"}).preview().total(), "2.4");
  EXPECT_EQ(covered.ask("fire", "Anvil", {"Mammoth", 60}).preview().total(), "2.25");
}

TEST(Split, OddsAreExactForSevenPartsAndCloseForEighteen) {
  const TankBattle game = firefight("impact");
  const wire::Preview seven = game.ask("fire", "Anvil", {"Mammoth", 30, 30, 30, 30, 30, 10, 20}).preview();
  EXPECT_EQ(std::uint64_t{seven.outcomes(0).ways()} * 10'000'000,
            std::uint64_t{seven.out_of()} * 7 * 7 * 7 * 7 * 7 * 9 * 8);

  const wire::Preview eighteen = game.ask("fire", "Anvil", {"Mammoth", 10}).preview();
  EXPECT_NEAR(static_cast<double>(eighteen.outcomes(0).ways()) / eighteen.out_of(), std::pow(0.9, 18), 1e-6);
  EXPECT_EQ(eighteen.outcomes().rbegin()->label(), "Destroyed");
}

TEST(Split, AllTenThousandPairsOfRollsFallAsThePreviewSays) {
  TankBattle game = firefight("impact", rocks);
  game.sheet("Mammoth").set_impact_percentage(40);
  const wire::Order order = game.make_order("fire", "Anvil", {"Mammoth"});

  Tallied seen;
  for (int first = 1; first <= 100; ++first) {
    for (int second = 1; second <= 100; ++second) {
      const int hits = (40 - game_after(game, order, {first, second}).sheets(2).impact_percentage()) / 10;
      ++seen[hits == 4 ? "Destroyed" : hits == 0 ? "Miss" : counted(hits, "hit")];
    }
  }
  EXPECT_EQ(seen, previewed(game.ask("fire", "Anvil", {"Mammoth"}).preview(), 10'000));
}

TEST(Split, AUnitFiresOnlyTheWholePartsOfWhatItHasLeft) {
  TankBattle game = firefight("impact");
  game.sheet("Anvil").set_impact_percentage(125);
  EXPECT_THAT(parts_of(game.ask("fire", "Anvil", {"Mammoth"})), ElementsAre(100, 20));

  game.sheet("Anvil").set_impact_percentage(5);
  EXPECT_EQ(game.ask("fire", "Anvil", {"Mammoth"}).refusal(), "Anvil has too little IP left to fire.");
}

TEST(Divide, PartsMayGoToDifferentTargets) {
  TankBattle game = firefight("impact", rocks);
  const wire::Advice advice = game.ask("divide", "Anvil", {"Mammoth", 60, "Lion", 60, "Mammoth"});
  EXPECT_EQ(advice.preview().subtitle(), "60 + 60 at Mammoth in cover and 60 at Lion");

  game.will_roll({51, 30, 50}).order("divide", "Anvil", {"Mammoth", 60, "Lion", 60, "Mammoth"});
  EXPECT_EQ(game.sheet("Mammoth").impact_percentage(), 170);
  EXPECT_EQ(game.sheet("Lion").impact_percentage(), 130);
}

TEST(Divide, TheFirstPartIsHalfAndTheNextAsksForItsTarget) {
  const wire::Advice advice = firefight("impact").ask("divide", "Anvil", {"Mammoth"});
  EXPECT_THAT(parts_of(advice), ElementsAre(90));
  EXPECT_EQ(advice.blanks(2).hint(), "90 IP left. Fire part 2 at which unit?");
  EXPECT_EQ(advice.blanks(2).options(0).badge(), "90%");
}

TEST(Divide, NeedsTheImpactMethodAndTwoTargets) {
  EXPECT_THAT(firefight("reaction").ask("divide", "Anvil").refusal(), HasSubstr("only in the impact method"));
  EXPECT_THAT(firefight("swath").ask("divide", "Anvil").refusal(), HasSubstr("without swath fire"));

  const TankBattle game = firefight("impact", "", {{"heavy-tanks.range", "15"}});
  EXPECT_THAT(game.verbs_of("Anvil"), ElementsAre("fire"));
  EXPECT_THAT(game.ask("divide", "Anvil").refusal(), HasSubstr("needs two targets"));
}

TEST(Assessment, EachMarkerIsFivePerCentAndAUnitThatPassesKeepsThem) {
  TankBattle game = assessed(3, 16);
  EXPECT_THAT(game.log(), Contains("Mammoth survives its damage (3 markers: blows up on 15 or less, rolled 16)"));
  EXPECT_EQ(game.sheet("Mammoth").tokens(), 3);
  EXPECT_EQ(game.sheet("Mammoth").damage_markers(), 3);
}

TEST(Assessment, ALostTokenClearsTheMarkersAndCapsTheIP) {
  TankBattle game = assessed(3, 15);
  EXPECT_THAT(game.log(), Contains("Mammoth loses a token (Now 2 tokens, IP 120)"));

  EXPECT_EQ(assessed(1, 5, 2, 110).sheet("Mammoth").impact_percentage(), 60);
  EXPECT_EQ(assessed(9, 5, 3, 90).sheet("Mammoth").impact_percentage(), 90);
  EXPECT_TRUE(assessed(1, 5, 1, 50).is_gone("Mammoth"));
}

TEST(Assessment, TheCapIsRoundedDownToTens) {
  TankBattle game = firefight("impact");
  game.sheet("Viper").set_damage_markers(1);
  game.will_roll({1}).order("done", "Blue");
  EXPECT_EQ(game.sheet("Viper").impact_percentage(), 60);
}

TEST(Assessment, BothSidesTestInBothHalvesOfATurn) {
  TankBattle game = firefight("impact");
  game.sheet("Anvil").set_damage_markers(1);
  game.sheet("Lion").set_damage_markers(1);

  game.order("done", "Blue");
  EXPECT_EQ(game.last_step().rolls.size(), 2);
  game.order("done", "Red").order("done", "Blue").order("done", "Red");
  EXPECT_EQ(game.last_step().rolls.size(), 2);
  EXPECT_EQ(game.view().stage(), "Turn 2 of 6");
}

TEST(Assessment, CanDestroyBothSidesAtOnce) {
  TankBattle game({{"Anvil", {5, 10}, "heavy-tanks"}}, {{"Viper", {60, 10}, "infantry"}}, "", {{"unit.tokens", "1"}});
  game.sheet("Anvil").set_damage_markers(1);
  game.sheet("Viper").set_damage_markers(1);
  game.will_roll({1, 1}).order("done", "Blue");
  EXPECT_EQ(game.view().result().reason(), "Neither side has a piece left.");
}

}  // namespace
}  // namespace sandtable::tests

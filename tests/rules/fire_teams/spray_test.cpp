#include "rules/fire_teams/arrange.hpp"

namespace sandtable::tests {
namespace {

const TestPiece mohl{"Mohl", {10, 20}, "lmg"};

std::string sweep_of(const Skirmish& game) {
  return game.ask("spray", "Mohl", {"Adams", "Kemp"}).preview().notes(0);
}

TEST(Spray, IsForTheLmgAlone) {
  const Skirmish game({{"Dunn", {10, 20}, "smg"}}, {{"Adams", {30, 20}}, {"Kemp", {30, 22}}});

  EXPECT_THAT(game.verbs_of("Dunn"), Not(Contains("spray")));
  EXPECT_EQ(game.ask("spray", "Dunn").refusal(), "Dunn's weapon cannot spray.");
}

TEST(Spray, ItsWidthIsRoundedUp) {
  EXPECT_EQ(sweep_of(Skirmish({mohl}, {{"Adams", {30, 20}}, {"Kemp", {30, 23.01}}})),
            "8 rounds over 4 in: 2 at each man, 4 wasted.");
}

TEST(Spray, ItsWidthIsAtLeastAnInchForEachTarget) {
  EXPECT_EQ(sweep_of(Skirmish({mohl}, {{"Adams", {30, 20}}, {"Kemp", {30, 21}}, {"Lutz", {30.9, 20.5}}})),
            "6 rounds over 3 in: 2 at each man, 0 wasted.");
}

TEST(Spray, ItsEndsAreTwoMenWithin45Degrees) {
  const Skirmish game({mohl}, {{"Adams", {20, 20}}, {"Kemp", {20, 30}}, {"Lutz", {20, 9.99}}});

  EXPECT_TRUE(game.ask("spray", "Mohl", {"Adams", "Kemp"}).has_preview());
  EXPECT_EQ(game.ask("spray", "Mohl", {"Adams", "Lutz"}).refusal(), "Lutz is more than 45° from Adams.");
  EXPECT_EQ(game.ask("spray", "Mohl", {"Adams", "Adams"}).refusal(), "The two ends must be different men.");
  EXPECT_THAT(game.ask("spray", "Mohl", {"Lutz"}).refusal(), HasSubstr("No other target is near enough to Lutz"));
}

TEST(Spray, PutsTheSameRoundsIntoEveryInchAndNeedsEnough) {
  Skirmish game({mohl}, {{"Adams", {40, 20}}, {"Kemp", {40, 24}}, {"Lutz", {40, 30}}});
  EXPECT_EQ(game.ask("spray", "Mohl", {"Adams", "Kemp", 9}).refusal(), "Rounds must go up from 8 in steps of 4.");

  game.sheet("Mohl").set_rounds(19);
  EXPECT_EQ(game.ask("spray", "Mohl", {"Adams", "Lutz"}).refusal(), "That sweep needs 20 rounds, and Mohl has 19.");
}

TEST(Spray, CatchesAFriendWithinAnInchOfTheLineButNobodyUnseen) {
  const Skirmish game({mohl, {"Fleet", {29, 22}}, {"Evans", {28.99, 18}}},
                      {{"Adams", {30, 16}}, {"Kemp", {30, 28}}, {"Hidden", {30, 25}}},
                      terrain_toml("high-wall", "[29, 24.3], [29, 25.3]"));
  const wire::Preview preview = game.ask("spray", "Mohl", {"Adams", "Kemp"}).preview();

  EXPECT_THAT(preview.notes(), Contains("Chance to hit: Adams 86%, Fleet 96% and Kemp 86%."));
  EXPECT_THAT(preview.warnings(), ElementsAre("Fleet, your own man, is in the sweep."));
}

TEST(Spray, AllShotsAreRolledBeforeTheReactions) {
  Skirmish game({mohl}, {{"Adams", {30, 20}}, {"Kemp", {30, 22}}});
  game.will_roll({1, 90, 1, 90, 80, 10}).order("spray", "Mohl", {"Adams", "Kemp"});

  EXPECT_THAT(game.log(), ElementsAre(HasSubstr("Mohl sprays 2 men"), HasSubstr("hits Adams"), HasSubstr("Adams loses"),
                                      HasSubstr("hits Kemp"), HasSubstr("Kemp loses"), HasSubstr("Adams falls"),
                                      HasSubstr("Kemp keeps")));
}

}  // namespace
}  // namespace sandtable::tests

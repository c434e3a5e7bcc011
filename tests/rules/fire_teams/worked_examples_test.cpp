// The examples of Wally Simon's article.

#include "rules/fire_teams/arrange.hpp"
#include "rules/systems.hpp"

namespace sandtable::tests {
namespace {

// Fleet lies at a window, and Adams lies on the manor's roof 24 inches away.
Skirmish fleet_at_the_window() {
  Skirmish game({{"Fleet", {17, 16}}}, {{"Adams", {41, 16}, "rifle", 1, true}}, manor + farmhouse);
  game.man("Fleet").set_pose(state::POSE_PRONE);
  game.man("Adams").set_pose(state::POSE_PRONE);
  return game;
}

// Five men lie along 8 inches of the roof's edge, 24 inches from Mohl.
Skirmish mohl_and_the_roof() {
  const std::vector<std::string> names{"Adams", "Ivers", "Kemp", "Lutz", "Novak"};
  std::vector<TestPiece> red;
  red.reserve(names.size());
  for (const std::string& name : names) {
    red.push_back({name, {41, 12 + 2.0 * static_cast<double>(red.size())}, "rifle", 1, true});
  }

  Skirmish game({{"Mohl", {17, 16}, "lmg"}}, red, manor + farmhouse);
  for (const std::string& name : names) {
    game.man(name).set_pose(state::POSE_PRONE);
  }
  return game;
}

TEST(WorkedExample, FleetsShotHasAChanceOf58) {
  const wire::Preview preview = fleet_at_the_window().ask("fire", "Fleet", {"Adams", 1}).preview();

  EXPECT_THAT(terms_of(preview), ElementsAre("Rifle 80", "Range 24 in -20", "Firing prone +10", "Target prone -10",
                                             "Target in cover -10", "Weapon rested +5", "1 round +3"));
  EXPECT_EQ(preview.chance(), 58);
  EXPECT_THAT(outcomes_of(preview), ElementsAre("Miss 4200", "−10 CE 1740", "−20 CE 1740", "−30 CE 1740", "Kill 580"));
}

TEST(WorkedExample, AMiddlingWoundCosts20AndThenComesAReactionTest) {
  Skirmish game = fleet_at_the_window();
  game.will_roll({58, 50, 60}).order("fire", "Fleet", {"Adams", 1});

  EXPECT_THAT(game.log(),
              ElementsAre("Fleet hits Adams (Needed 58, rolled 58)", "Adams loses 20 CE (Injury roll 50: CE 100 to 80)",
                          "Adams keeps his nerve (Needed 60, rolled 60)"));
}

TEST(WorkedExample, SprayingFiveMenOverEightInchesTakesAtLeast16Rounds) {
  const Skirmish game = mohl_and_the_roof();

  EXPECT_THAT(game.ask("spray", "Mohl", {"Adams", "Novak"}).preview().notes(),
              Contains("16 rounds over 8 in: 2 at each man, 6 wasted."));
  EXPECT_EQ(game.ask("spray", "Mohl", {"Adams", "Novak", 8}).refusal(), "Rounds must be from 16 to 48, not 8.");
}

TEST(WorkedExample, With32RoundsEachOfThemFaces72) {
  Skirmish game = mohl_and_the_roof();

  EXPECT_THAT(game.ask("spray", "Mohl", {"Adams", "Novak", 32}).preview().notes(),
              ElementsAre("32 rounds over 8 in: 4 at each man, 12 wasted.",
                          "Chance to hit: Adams 72%, Ivers 72%, Kemp 72%, Lutz 72% and Novak 72%."));

  game.order("spray", "Mohl", {"Adams", "Novak", 32});
  EXPECT_THAT(game.log(), Contains(HasSubstr("(Needed 72, rolled 100)")).Times(5));
  EXPECT_EQ(game.sheet("Mohl").rounds(), 18);
}

TEST(WorkedExample, AnSmgThatEmptiesItsClipAdds75) {
  const Skirmish game({{"Dunn", {10, 10}, "smg"}}, {{"Adams", {60, 10}}});

  EXPECT_THAT(terms_of(game.ask("fire", "Dunn", {"Adams", 25}).preview()), Contains("25 rounds +75"));
}

TEST(WorkedExample, Losing480Of900Is53PerCent) {
  std::vector<TestPiece> red;
  red.reserve(9);
  for (int man = 0; man < 9; ++man) {
    red.push_back({fmt::format("Red {}", man), {60, 4.0 + 2 * man}});
  }

  Skirmish game({{"Fleet", {10, 10}}}, red);
  for (int man = 0; man < 8; ++man) {
    game.sheet(red[man].name).set_combat_efficiency(40);
  }
  game.order("concede", "Red");

  const wire::SideResult lost = game.view().result().sides(1);
  EXPECT_EQ(lost.strength_lost(), 480);
  EXPECT_EQ(lost.strength_at_start(), 900);
  EXPECT_EQ(lost.percent_lost(), 53);
}

TEST(TableOdds, AreThoseOfPlay) {
  const rules::System& system = rules::find_system("fire-teams");
  rules::OddsKeys keys({{"weapon", "rifle"},
                        {"range", "24"},
                        {"firer", "prone"},
                        {"target", "prone"},
                        {"cover", "true"},
                        {"rested", "true"}});
  const rules::Odds odds = system.odds(rules::HouseValues(system.house_rules), keys);

  EXPECT_EQ(terms_of(odds.preview), terms_of(fleet_at_the_window().ask("fire", "Fleet", {"Adams"}).preview()));
  EXPECT_EQ(odds.chance, 58);
  EXPECT_DOUBLE_EQ(odds.expected_loss, 16.24);
}

}  // namespace
}  // namespace sandtable::tests

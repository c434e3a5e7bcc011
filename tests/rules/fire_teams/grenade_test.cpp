#include "rules/fire_teams/arrange.hpp"

namespace sandtable::tests {
namespace {

constexpr int on_the_point = 50;
constexpr int small_blast = 1;
constexpr int large_blast = 100;

const TestPiece far_away{"Kemp", {70, 46}};

// Throws, and gives the blast's mark. Every wound is light, and every man keeps his nerve.
wire::Mark throw_grenade(Skirmish& game, const std::vector<TestAnswer>& answers, int landing, int size) {
  game.then_always_roll(68).will_roll({landing, size}).order("grenade", "Evans", answers);
  return game.last_step().told.at(1).event().marks(0);
}

bool is_hurt(Skirmish& game, const std::string& name) {
  return game.sheet(name).combat_efficiency() < 100;
}

TEST(Grenade, BothRollsAreBandedAt33And67) {
  for (const auto& [roll, x, radius] : {std::tuple(33, 17, 2), {34, 22, 4}, {67, 22, 4}, {68, 27, 6}}) {
    Skirmish game({{"Evans", {10, 10}}}, {far_away});
    const wire::Mark blast = throw_grenade(game, {At{22, 10}}, roll, roll);

    EXPECT_EQ(from_wire(blast.points(0)), (Point{x * inch, 10 * inch})) << roll;
    EXPECT_EQ(blast.radius(), radius * inch) << roll;
    EXPECT_EQ(game.sheet("Evans").grenades(), 2);
  }
}

TEST(Grenade, IsThrownWithin15AndNotThroughAHighWall) {
  Skirmish game({{"Evans", {10, 10}}}, {far_away}, terrain_toml("high-wall", "[0, 14], [20, 14]"));

  EXPECT_TRUE(game.ask("grenade", "Evans", {At{25, 10}}).has_preview());
  EXPECT_EQ(game.ask("grenade", "Evans", {At{25.01, 10}}).refusal(), "That is beyond a throw of 15 in.");
  EXPECT_EQ(game.ask("grenade", "Evans", {At{10, 16}}).refusal(), "Evans cannot throw through a high wall.");
  EXPECT_EQ(game.ask("grenade", "Evans", {At{10, -1}}).refusal(), "That is off the table.");

  game.sheet("Evans").set_grenades(0);
  EXPECT_EQ(game.ask("grenade", "Evans").refusal(), "Evans has no grenade left.");
}

TEST(Grenade, AShortThrowLandsNoFurtherBackThanTheThrower) {
  Skirmish game({{"Evans", {10, 10}}}, {far_away});

  EXPECT_EQ(from_wire(throw_grenade(game, {At{13, 10}}, 1, small_blast).points(0)), game.where("Evans"));
  EXPECT_TRUE(is_hurt(game, "Evans"));
}

TEST(Grenade, HitsFriendAndEnemyAtTheRadiusOrNearer) {
  Skirmish game({{"Evans", {10, 10}}, {"Gale", {20, 12}}}, {{"Adams", {22, 10}}, {"Lutz", {20, 7.99}}});
  throw_grenade(game, {At{20, 10}}, on_the_point, small_blast);

  EXPECT_TRUE(is_hurt(game, "Gale"));
  EXPECT_TRUE(is_hurt(game, "Adams"));
  EXPECT_FALSE(is_hurt(game, "Lutz"));
  EXPECT_THAT(game.log(), Contains(HasSubstr("keeps his nerve")).Times(2));
}

TEST(Grenade, AHighWallStopsALongThrowAndShieldsTheManBehindIt) {
  Skirmish game({{"Evans", {10, 10}}}, {{"Adams", {23, 10}}}, terrain_toml("high-wall", "[22, 0], [22, 20]"));

  EXPECT_LT(throw_grenade(game, {At{20, 10}}, 100, large_blast).points(0).x(), 22 * inch);
  EXPECT_FALSE(is_hurt(game, "Adams"));
}

// Adams is on the manor's roof, Ivers is under him, and Lutz is outside.
Skirmish assault_on_the_manor(double from_the_wall) {
  return Skirmish({{"Evans", {40 - from_the_wall, 16}}},
                  {{"Adams", {42, 16}, "rifle", 1, true}, {"Ivers", {42, 17}}, {"Lutz", {39, 18}}}, manor);
}

std::vector<std::string> hurt_at_the_manor(Skirmish& game) {
  std::vector<std::string> names{"Adams", "Ivers", "Lutz"};
  std::erase_if(names, [&](const std::string& name) { return !is_hurt(game, name); });
  return names;
}

TEST(Grenade, OnAFlatRoofItReachesOnlyThatRoof) {
  Skirmish game = assault_on_the_manor(6.01);
  EXPECT_EQ(game.ask("grenade", "Evans", {At{41, 16}}).blanks_size(), 1);

  throw_grenade(game, {At{41, 16}}, on_the_point, large_blast);
  EXPECT_THAT(hurt_at_the_manor(game), ElementsAre("Adams"));
}

TEST(Grenade, FromWithin6ItCanGoThroughAWindow) {
  Skirmish game = assault_on_the_manor(6);
  throw_grenade(game, {At{41, 16}, "window"}, on_the_point, large_blast);
  EXPECT_THAT(hurt_at_the_manor(game), ElementsAre("Ivers"));
}

TEST(Grenade, IsAimedByDefaultAtTheLevelOfTheNearestEnemy) {
  const Skirmish game = assault_on_the_manor(6);

  EXPECT_EQ(game.ask("grenade", "Evans", {At{42, 16}}).order().answers(1).choice(), "roof");
  EXPECT_EQ(game.ask("grenade", "Evans", {At{42, 17}}).order().answers(1).choice(), "window");
}

TEST(Grenade, ABurstOutsideReachesNeitherTheRoofNorTheRooms) {
  Skirmish game = assault_on_the_manor(10);
  throw_grenade(game, {At{39, 16}}, on_the_point, large_blast);
  EXPECT_THAT(hurt_at_the_manor(game), ElementsAre("Lutz"));
}

TEST(Grenade, ItBurstsInsideAHouseWithNoFlatRoof) {
  Skirmish game({{"Evans", {28, 16}}}, {{"Adams", {14, 16}}, far_away}, farmhouse);
  throw_grenade(game, {At{15, 16}}, on_the_point, small_blast);
  EXPECT_TRUE(is_hurt(game, "Adams"));
}

TEST(Grenade, ThePreviewCountsEveryLandingAndBlast) {
  // On the point, any blast catches him. Short or long, only the large one does: 34 x 100 + 2 x 33 x 33.
  const Skirmish game({{"Evans", {10, 10}}}, {{"Adams", {20, 10}}});
  const wire::Preview preview = game.ask("grenade", "Evans", {At{20, 10}}).preview();

  EXPECT_THAT(outcomes_of(preview), ElementsAre("Nobody 4422", "1 man 5578"));
  EXPECT_THAT(preview.warnings(), ElementsAre("It may catch your own men: Evans (10.9%)."));
}

}  // namespace
}  // namespace sandtable::tests

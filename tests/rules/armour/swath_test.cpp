#include "common/text.hpp"
#include "rules/armour/arrange.hpp"

namespace sandtable::tests {
namespace {

// Within 4 of Mammoth and Viper, and not of Lion.
constexpr At on_two{30, 11};
constexpr At on_three{30, 13};

TankBattle swath_fight(std::string_view preset, std::string_view terrain = {}) {
  return firefight(preset, terrain, {{"fire.swath", "true"}});
}

TEST(Swath, CatchesTheEnemiesWithinFourOfItsPoint) {
  const TankBattle game = swath_fight("impact");
  EXPECT_EQ(game.ask("fire", "Anvil", {At{30, 12}}).preview().subtitle(), "It falls on Mammoth, Viper or Lion");
  EXPECT_EQ(game.ask("fire", "Anvil", {At{30, 11.99}}).preview().subtitle(), "It falls on Mammoth or Viper");
  EXPECT_EQ(game.ask("fire", "Anvil", {At{16, 14}}).refusal(),
            "A swath there would catch nobody. Aim within 4 in of Mammoth, Viper or Lion.");
}

TEST(Swath, CatchesOnlyThoseThatCouldBeFiredAt) {
  const TankBattle game = swath_fight("impact", terrain_toml("high-wall", "[27, 14], [27, 20]"));
  EXPECT_EQ(game.ask("fire", "Anvil", {on_three}).preview().subtitle(), "It falls on Mammoth or Viper");
}

TEST(Swath, NamesAPointAndNeverAUnit) {
  const TankBattle game = swath_fight("incremental");
  wire::Order at_a_unit = game.make_order("fire", "Anvil");
  at_a_unit.add_answers()->set_piece(game.piece("Mammoth").id());

  EXPECT_EQ(rules::advise(game.rules(), game.last_step().state, at_a_unit).refusal(), "Swath at must be a point.");
  EXPECT_THAT(game.ask("fire", "Anvil").blanks(0).reach().outlines(), testing::SizeIs(1));
}

TEST(Swath, SuggestsThePointOfEachTarget) {
  const wire::Blank blank = swath_fight("incremental", rocks).ask("fire", "Anvil").blanks(0);

  ASSERT_EQ(blank.options_size(), 3);
  EXPECT_EQ(blank.options(0).label() + " " + blank.options(0).badge(), "Mammoth 60%");
  EXPECT_EQ(from_wire(blank.options(1).answer().point()), on_three.point());
}

TEST(Swath, OneRollFallsOnTheUnitDrawn) {
  TankBattle incremental = swath_fight("incremental");
  incremental.will_roll({2, 35}).order("fire", "Anvil", {on_two});
  EXPECT_THAT(incremental.log(), Contains("The fire falls on Viper (Drawn from Mammoth and Viper)"));
  EXPECT_EQ(incremental.sheet("Viper").tokens(), 2);

  TankBattle reaction = swath_fight("reaction");
  reaction.will_roll({3, 50}).order("fire", "Anvil", {on_three});
  EXPECT_EQ(reaction.sheet("Lion").boxes_crossed(), 1);
}

TEST(Swath, NoUnitIsDrawnTwiceBeforeAllHaveBeen) {
  TankBattle game = swath_fight("impact");
  game.then_always_roll(1).order("fire", "Anvil", {on_three, 50, 50, 40, 40});

  EXPECT_EQ(game.sheet("Mammoth").damage_markers(), 4);
  EXPECT_EQ(game.sheet("Viper").damage_markers(), 2);
  EXPECT_EQ(game.sheet("Lion").damage_markers(), 2);
}

TEST(Swath, TheOddsOfOneRollWeighEachUnitAlike) {
  EXPECT_THAT(outcomes_of(swath_fight("incremental", rocks).ask("fire", "Anvil", {on_two}).preview()),
              ElementsAre("Miss 70", "Token damaged 65", "Token lost 65"));
  EXPECT_THAT(outcomes_of(swath_fight("reaction", rocks).ask("fire", "Anvil", {on_two}).preview()),
              ElementsAre("No effect 75", "1 box 75", "3 boxes, 1 token 50"));
}

// Every zone ends on a multiple of 5, so one roll in five stands for the four below it.
TEST(Swath, EveryDrawAndRollOfASplitFallsAsThePreviewSays) {
  const TankBattle game = swath_fight("impact", rocks);
  const wire::Order order = game.make_order("fire", "Anvil", {on_three});

  Tallied seen;
  for (int draws = 0; draws < 3 * 2; ++draws) {
    for (int rolls = 0; rolls < 20 * 20; ++rolls) {
      const std::vector<int> dice{draws / 2 + 1, rolls / 20 * 5 + 5, draws % 2 + 1, rolls % 20 * 5 + 5};
      const state::Armour after = game_after(game, order, dice);

      int hits = 0;
      for (const state::Armour::Sheet& sheet : after.sheets()) {
        hits += sheet.damage_markers();
      }
      ++seen[hits == 0 ? "Miss" : counted(hits, "hit")];
    }
  }
  EXPECT_EQ(seen, previewed(game.ask("fire", "Anvil", {on_three}).preview(), 3 * 2 * 20 * 20));
}

}  // namespace
}  // namespace sandtable::tests

#include "record/luck.hpp"

#include <gmock/gmock.h>

namespace sandtable::testing {
namespace {

state::Blow blow_by(std::uint32_t side, double chance, int loss) {
  state::Blow blow;
  blow.set_side(side);
  blow.set_target(1);
  blow.set_target_side(1 - side);
  blow.set_chance(chance);
  blow.set_expected_loss(chance * 40);
  blow.set_hit(loss > 0);
  blow.set_loss(loss);
  blow.set_unit("CE");
  return blow;
}

TEST(Luck, TailsAreExactForUnequalChances) {
  // None hits with .5 x .8 x .9 = .36, and exactly one with .36 + .09 + .04 = .49.
  const record::Tails tails = record::tails_of(std::array{0.5, 0.2, 0.1}, 1);
  EXPECT_NEAR(tails.as_well, 0.64, 1e-12);
  EXPECT_NEAR(tails.as_badly, 0.85, 1e-12);
}

TEST(Luck, TheVerdictSaysHowRareTheGameWas) {
  const std::vector<double> coins(4, 0.5);
  EXPECT_EQ(record::verdict_on(coins, 4), "Lucky: one game in 16 goes this well.");
  EXPECT_EQ(record::verdict_on(coins, 0), "Unlucky: one game in 16 goes this badly.");
  EXPECT_THAT(record::verdict_on(coins, 2), ::testing::StartsWith("Neither"));
  EXPECT_THAT(record::verdict_on(std::vector{1.0, 0.0}, 1), ::testing::StartsWith("Neither"));
  EXPECT_THAT(record::verdict_on(std::vector(2000, 0.5), 1200), ::testing::HasSubstr("fewer than one game in 1,000"));
}

TEST(Luck, CountsEachSideApartAndLeavesOutBlowsOnFriends) {
  std::vector blows{blow_by(0, 0.5, 30), blow_by(0, 0.25, 0), blow_by(1, 0.75, 10), blow_by(0, 0.5, 20)};
  blows.back().set_target_side(0);

  const wire::Luck luck = record::luck_of(blows);
  EXPECT_EQ(luck.unit(), "CE");
  EXPECT_EQ(luck.sides(0).attacks(), 2);
  EXPECT_EQ(luck.sides(0).hits(), 1);
  EXPECT_EQ(luck.sides(0).expected_hits(), 0.75);
  EXPECT_EQ(luck.sides(0).damage(), 30);
  EXPECT_EQ(luck.sides(0).expected_damage(), 30);
  EXPECT_EQ(luck.sides(1).damage(), 10);
}

}  // namespace
}  // namespace sandtable::testing

#include "rules/armour/arrange.hpp"
#include "rules/systems.hpp"

namespace sandtable::tests {
namespace {

rules::Odds armour_odds(const Rules& given, std::string_view preset = {}) {
  const rules::System& system = rules::find_system("armour");
  rules::HouseValues values(system.house_rules);
  values.set(rules::find_preset(system.presets, preset));

  rules::OddsKeys keys(given);
  rules::Odds odds = system.odds(values, keys);
  keys.finish();
  return odds;
}

void expect_odds(const Rules& given, int chance, double loss, const std::string& unit) {
  const rules::Odds odds = armour_odds(given);
  EXPECT_EQ(odds.chance, chance);
  EXPECT_DOUBLE_EQ(odds.expected_loss, loss);
  EXPECT_EQ(odds.loss_unit, unit);
}

void expect_refused(const Rules& given, const std::string& reason) {
  EXPECT_THAT([&] { armour_odds(given); }, testing::ThrowsMessage<Refusal>(HasSubstr(reason)));
}

TEST(ArmourOdds, IncrementalCountsTheTokensDestroyed) {
  expect_odds({{"method", "incremental"}}, 70, 0.35, "tokens");
  expect_odds({{"method", "incremental"}, {"tokens", "1"}, {"cover", "true"}}, 40, 0.2, "tokens");
}

TEST(ArmourOdds, ImpactGivesTheFirstPartsChanceAndTheIPLost) {
  expect_odds({{"method", "impact"}, {"parts", "100,80"}}, 100, 27, "IP");
  expect_odds({{"method", "impact"}, {"parts", "60,60,60"}, {"cover", "true"}}, 50, 22.5, "IP");
  expect_odds({}, 100, 27, "IP");
}

TEST(ArmourOdds, ReactionGivesTheLevelAndTheBoxesCrossed) {
  expect_odds({{"method", "reaction"}}, 70, 1.25, "boxes");
  expect_odds({{"method", "reaction"}, {"target_boxes", "2"}, {"firer_boxes", "3"}, {"cover", "true"}}, 83, 0.93,
              "boxes");
  expect_odds({{"method", "reaction"}, {"target_boxes", "7"}}, 46, 0.77, "boxes");
}

TEST(ArmourOdds, APresetChoosesTheMethod) {
  EXPECT_EQ(armour_odds({{"target_boxes", "2"}}, "reaction").chance, 61);
  EXPECT_EQ(armour_odds({{"target_boxes", "2"}}, "single-factor").chance, 70);
}

TEST(ArmourOdds, AreThoseOfPlay) {
  const Rules parts{{"parts", "100,80"}, {"cover", "true"}};
  EXPECT_EQ(outcomes_of(armour_odds(parts).preview),
            outcomes_of(firefight("impact", rocks).ask("fire", "Anvil", {"Mammoth"}).preview()));
}

TEST(ArmourOdds, WrongKeysAreRefused) {
  expect_refused({{"parts", "100,85"}}, "multiples of 10, and 85 is not");
  expect_refused({{"parts", "110"}}, "from 10 to 100");
  expect_refused({{"method", "reaction"}, {"target_boxes", "8"}}, "from 0 to 7");
  expect_refused({{"method", "incremental"}, {"parts", "60"}}, "There is no key");
}

}  // namespace
}  // namespace sandtable::tests

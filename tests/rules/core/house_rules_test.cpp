#include "rules/core/house_rules.hpp"

#include <gmock/gmock.h>

#include "common/refusal.hpp"

namespace sandtable::rules {
namespace {

using testing::StrEq;
using testing::ThrowsMessage;

struct SampleNumbers {
  int chance = 0;
  int reach = 0;
  int method = 0;
  bool doubles = false;
};

void declare_sample(Declarer& rule, SampleNumbers& numbers) {
  rule.number(numbers.chance, "rifle.chance", 80, {0, 200}, Source::simon, "Chance");
  rule.length(numbers.reach, "move.reach", 150, {50, 2000}, Source::ours, "Reach");
  rule.choice(numbers.method, "fire.method", {"impact", "reaction"}, Source::simon, "Method");
  rule.flag(numbers.doubles, "injury.doubles", true, Source::simon, "Doubles");
  rule.in_older_games(0);
}

const std::vector<HouseRule> sample_table = list_house_rules(declare_sample);

auto setting(const char* name, const char* value) {
  return [=] { HouseValues(sample_table).set(name, value); };
}

TEST(HouseValues, FillTheSystemsStruct) {
  HouseValues values(sample_table);
  values.set("rifle.chance", "+60");
  values.set("move.reach", "2.25");
  values.set("fire.method", "Reaction");

  const SampleNumbers numbers = read_numbers(declare_sample, values);
  EXPECT_EQ(numbers.chance, 60);
  EXPECT_EQ(numbers.reach, 225);
  EXPECT_EQ(numbers.method, 1);
  EXPECT_TRUE(numbers.doubles);
}

TEST(HouseValues, AnUnknownNameGetsTheNearest) {
  EXPECT_THAT(setting("rifel.chance", "1"),
              ThrowsMessage<Refusal>(StrEq("There is no house rule \"rifel.chance\". Did you mean rifle.chance?")));
}

TEST(HouseValues, AWrongValueGetsTheRange) {
  EXPECT_THAT(setting("rifle.chance", "201"),
              ThrowsMessage<Refusal>(StrEq("rifle.chance must be a whole number from 0 to 200, not \"201\".")));
  EXPECT_THAT(setting("move.reach", "far"),
              ThrowsMessage<Refusal>(StrEq("move.reach must be inches from 0.5 to 20, not \"far\".")));
  EXPECT_THAT(setting("injury.doubles", "1"),
              ThrowsMessage<Refusal>(StrEq("injury.doubles must be false or true, not \"1\".")));

  for (const char* value : {"", "6.5", "99999999999", "60 ", "+-0"}) {
    EXPECT_THROW(setting("rifle.chance", value)(), Refusal) << value;
  }
}

TEST(HouseValues, AStoredGameKeepsItsValuesAndPlaysANewRuleTheOldWay) {
  HouseValues values(sample_table);
  values.set("move.reach", "3");
  std::vector<wire::Setting> stored = values.settings();
  stored.pop_back();

  const SampleNumbers numbers = read_numbers(declare_sample, HouseValues::from_stored(sample_table, stored));
  EXPECT_EQ(numbers.reach, 300);
  EXPECT_FALSE(numbers.doubles);
}

}  // namespace
}  // namespace sandtable::rules

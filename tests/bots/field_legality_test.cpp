// Whole games on a free table, in which the referee checks every order that a bot gives.

#include <gmock/gmock.h>

#include "bots/bots.hpp"
#include "bots/field_bot.hpp"
#include "rules/support/variety.hpp"
#include "scenarios/library.hpp"

namespace sandtable::tests {
namespace {

// Bots on both sides. With several seats a side, its pieces are dealt round them, and they give orders by turns.
class RefereedGame {
 public:
  RefereedGame(const state::Scenario& scenario, const rules::HouseValues& values, std::string_view bot,
               std::uint32_t seed, std::uint32_t seats = 1)
      : rules_(rules::find_system(scenario.system()).prepare(scenario, values)),
        bot_(bots::make_bot(bot, rules::find_system(scenario.system()), *rules_)),
        random_(seed),
        seats_(seats),
        state_(rules::start_game(*rules_, scenario, next_dice()).state) {}

  void play(int orders) {
    for (; orders > 0 && !is_over() && !testing::Test::HasFailure(); --orders) {
      const wire::Order order = next_order(rules_->progress(state_).waits_for[0] ? 0 : 1);
      try {
        state_ = rules::play(*rules_, state_, order, next_dice()).state;
      } catch (const Refusal& refusal) {
        ADD_FAILURE() << order.ShortDebugString() << ": " << refusal.what();
      }
    }
  }

  void play_to_the_end() {
    play(20'000);
    EXPECT_TRUE(is_over());
  }

 private:
  bool is_over() const { return rules_->progress(state_).result != nullptr; }

  rules::Dice next_dice() {
    return rules::Dice([this](std::uint32_t sides) { return 1 + random_() % sides; });
  }

  bots::Charge charge_of(rules::Side side, std::uint32_t seat) const {
    if (seats_ == 1) {
      return {side};
    }

    std::vector<rules::PieceId> pieces;
    for (const wire::Command& command : rules_->commands(state_)) {
      std::ranges::copy_if(command.pieces(), std::back_inserter(pieces),
                           [&](rules::PieceId id) { return command.side() == side && id % seats_ == seat; });
    }
    return {side, pieces};
  }

  // The go ends when no seat has anything more for its pieces.
  wire::Order next_order(rules::Side side) {
    const rules::State known = rules_->redact(state_, rules::audience_of(side));
    wire::Order order;
    for (std::uint32_t asked = 0; asked < seats_ && order.piece() == 0; ++asked) {
      const bots::Charge charge = charge_of(side, ++last_seat_ % seats_);
      order = bot_->choose(known, charge, random_);
      EXPECT_TRUE(order.piece() == 0 || charge.commands(order.piece())) << order.ShortDebugString();
    }
    return order;
  }

  std::unique_ptr<const rules::Rules> rules_;
  std::unique_ptr<const bots::Bot> bot_;
  bots::Random random_;
  std::uint32_t seats_;
  std::uint32_t last_seat_ = 0;
  rules::State state_;
};

// `--gtest_repeat=N --gtest_shuffle` plays other games each time.
std::uint32_t first_field_seed() {
  return GTEST_FLAG_GET(shuffle) ? 100 * testing::UnitTest::GetInstance()->random_seed() : 1;
}

std::vector<std::string> free_table_names() {
  std::vector<std::string> names;
  for (const auto& [name, scenario] : scenarios_to_play()) {
    if (scenario.table().areas().empty()) {
      names.push_back(name);
    }
  }
  return names;
}

class FieldBotsAreLegal : public testing::TestWithParam<std::string> {
 protected:
  const state::Scenario& scenario = scenarios_to_play().at(GetParam());
  const rules::System& system = rules::find_system(scenario.system());
  std::uint32_t seed = first_field_seed();
};

TEST_P(FieldBotsAreLegal, UnderEveryPreset) {
  for (const rules::Preset& preset : system.presets) {
    SCOPED_TRACE(preset.name);
    RefereedGame(scenario, scenarios::house_values(scenario, preset.name), "scripted", seed++).play_to_the_end();
  }
}

TEST_P(FieldBotsAreLegal, UnderRandomHouseRules) {
  for (const std::uint32_t last = seed + 4; seed < last; ++seed) {
    SCOPED_TRACE(fmt::format("seed {}", seed));
    RefereedGame(scenario, random_house_rules(scenario, seed), "scripted", seed).play_to_the_end();
  }
}

TEST_P(FieldBotsAreLegal, WithTeammatesWhoActAtOnce) {
  rules::HouseValues values = scenarios::house_values(scenario);
  if (std::ranges::count(system.house_rules, "together", &rules::HouseRule::name) > 0) {
    values.set("together", "true");
  }
  RefereedGame(scenario, values, "scripted", seed, 2).play_to_the_end();
}

// Its playouts try the other candidates, and throw at one that is illegal.
TEST_P(FieldBotsAreLegal, WhenTheySearch) {
  rules::HouseValues values = random_house_rules(scenario, seed);
  values.set("game.turns", "1");
  RefereedGame(scenario, values, "search:10", seed).play(10);
}

INSTANTIATE_TEST_SUITE_P(Every, FieldBotsAreLegal, testing::ValuesIn(free_table_names()), name_of_case);

class FieldBotsOnOddTables : public testing::TestWithParam<std::string> {
 protected:
  state::Scenario table_with(const std::string& more, At blue = {10, 24}, At red = {40, 24}) const {
    const std::string kind = GetParam() == "armour" ? "light-tanks" : "rifle";
    return free_table(GetParam(), {{"Fleet", blue, kind}}, {{"Adams", red, kind}}, more);
  }

  static void play_on(const state::Scenario& scenario) {
    rules::HouseValues values = scenarios::house_values(scenario);
    values.set("game.turns", "3");
    RefereedGame(scenario, values, "scripted", first_field_seed()).play_to_the_end();
  }

  static state::Scenario resized(state::Scenario scenario, int width, int depth) {
    scenario.mutable_table()->set_width(width * inch);
    scenario.mutable_table()->set_depth(depth * inch);
    scenario.mutable_table()->clear_zones();
    return scenario;
  }
};

TEST_P(FieldBotsOnOddTables, PlayWhenWalledIn) {
  play_on(table_with(objective_toml({30, 24}) +
                     terrain_toml("high-wall", "[9.7, 23.7], [10.3, 23.7], [10.3, 24.3], [9.7, 24.3], [9.7, 23.7]")));
}

TEST_P(FieldBotsOnOddTables, PlayForAnObjectiveUnderWater) {
  play_on(table_with(objective_toml({25, 24}) + terrain_toml("water", "[20, 0], [30, 0], [30, 48], [20, 48]")));
}

TEST_P(FieldBotsOnOddTables, PlayFromTheVeryCorners) {
  play_on(table_with({}, {0, 0}, {72, 48}));
}

TEST_P(FieldBotsOnOddTables, PlayInACorridor) {
  play_on(resized(table_with({}, {2, 0.5}, {30, 0.5}), 40, 1));
}

TEST_P(FieldBotsOnOddTables, PlayOnTheLargestTable) {
  play_on(resized(table_with(objective_toml({300, 300}), {290, 300}, {599, 599}), 600, 600));
}

INSTANTIATE_TEST_SUITE_P(Every, FieldBotsOnOddTables, testing::ValuesIn(field_systems), name_of_case);

}  // namespace
}  // namespace sandtable::tests

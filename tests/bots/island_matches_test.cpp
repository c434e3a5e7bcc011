// Whole games on the shipped island, in which every order goes through the referee.

#include <gmock/gmock.h>

#include "bots/bots.hpp"
#include "bots/core/playing.hpp"
#include "rules/core/referee.hpp"
#include "rules/systems.hpp"
#include "scenarios/library.hpp"

namespace sandtable::tests {
namespace {

class IslandMatch {
 public:
  IslandMatch(const rules::HouseValues& values, std::uint64_t seed) : random_(seed) {
    rules_ = island_.prepare(scenarios::find_shipped("invasion"), values);
  }

  // The side that wins. With teammates, each side's divisions are shared between two bots of its kind.
  rules::Side play(const std::array<std::string, 2>& names, bool with_teammates = false) {
    const std::array players{bots::make_bot(names[0], island_, *rules_), bots::make_bot(names[1], island_, *rules_)};
    rules::State state = rules::start_game(*rules_, scenarios::find_shipped("invasion"), dice()).state;

    while (rules_->progress(state).result == nullptr) {
      const rules::Side side = rules_->progress(state).waits_for[0] ? 0 : 1;
      const bots::Charge charge = with_teammates ? seat_with_an_offer(state, side) : bots::Charge{side};
      const wire::Order order =
          players.at(side)->choose(rules_->redact(state, rules::audience_of(side)), charge, random_);

      EXPECT_TRUE(order.piece() == 0 || charge.commands(order.piece())) << order.ShortDebugString();
      state = rules::play(*rules_, state, order, dice()).state;
      rules_->check(state);
    }
    return rules_->progress(state).result->winner();
  }

 private:
  rules::Dice dice() { return bots::dice_from(random_); }

  // One seat has the odd divisions, and one the even.
  bots::Charge seat_with_an_offer(const rules::State& state, rules::Side side) {
    std::vector<wire::Offer> offers = rules::offers_for(*rules_, state, side);
    std::erase_if(offers, [](const wire::Offer& offer) { return offer.kind() == wire::OFFER_KIND_ASIDE; });
    const rules::PieceId offered = offers.at(random_() % offers.size()).piece();

    bots::Charge seat{side, std::vector<rules::PieceId>()};
    for (const wire::Command& command : rules_->commands(state)) {
      if (command.side() == side && command.pieces(0) % 2 == offered % 2) {
        seat.pieces->push_back(command.pieces(0));
      }
    }
    return seat;
  }

  const rules::System& island_ = rules::find_system("island");
  std::unique_ptr<const rules::Rules> rules_;
  bots::Random random_;
};

rules::HouseValues invasion_values(std::string_view preset = {}) {
  return scenarios::house_values(scenarios::find_shipped("invasion"), preset);
}

// Each rule is left alone, or set to an end of its range or to a value within it.
rules::HouseValues odd_invasion_values(std::uint64_t seed, int turns) {
  bots::Random random(seed);
  rules::HouseValues values = invasion_values();

  for (const rules::HouseRule& rule : rules::find_system("island").house_rules) {
    const int within_range = rule.least + static_cast<int>(random() % (rule.most - rule.least + 1));
    const int choices[] = {values.get(rule.name), rule.least, rule.most, within_range};
    values.set(rule.name, rules::value_text(rule, choices[random() % std::size(choices)]));
  }
  values.set("game.turns", std::to_string(turns));
  return values;
}

TEST(IslandMatches, ScriptedGivesOnlyLegalOrdersUnderEveryPreset) {
  for (const rules::Preset& preset : rules::find_system("island").presets) {
    EXPECT_NO_THROW(IslandMatch(invasion_values(preset.name), 1).play({"scripted", "scripted"})) << preset.name;
  }
}

TEST(IslandMatches, ScriptedGivesOnlyLegalOrdersUnderRandomHouseRules) {
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    EXPECT_NO_THROW(IslandMatch(odd_invasion_values(seed, 4), seed).play({"scripted", "scripted"})) << seed;
  }
}

TEST(IslandMatches, SearchGivesOnlyLegalOrdersUnderRandomHouseRules) {
  EXPECT_NO_THROW(IslandMatch(odd_invasion_values(20, 2), 20).play({"search:4", "scripted"}, true));
  EXPECT_NO_THROW(IslandMatch(odd_invasion_values(21, 2), 21).play({"scripted", "search:4"}, true));
}

TEST(IslandMatches, ABotWithTeammatesOrdersOnlyItsOwnDivisions) {
  for (std::uint64_t seed = 0; seed < 3; ++seed) {
    EXPECT_NO_THROW(IslandMatch(invasion_values(), seed).play({"scripted", "scripted"}, true)) << seed;
  }
}

TEST(IslandMatches, ScriptedBeatsRandomOnEitherSide) {
  int wins = 0;
  for (std::uint64_t seed = 0; seed < 5; ++seed) {
    wins += IslandMatch(invasion_values(), seed).play({"scripted", "random"}) == 0 ? 1 : 0;
    wins += IslandMatch(invasion_values(), seed).play({"random", "scripted"}) == 1 ? 1 : 0;
  }
  EXPECT_GE(wins, 9);
}

}  // namespace
}  // namespace sandtable::tests

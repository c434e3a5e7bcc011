#pragma once

#include <fmt/format.h>

#include "bots/bots.hpp"
#include "rules/support/field_game.hpp"

namespace sandtable::tests {

inline const std::vector<std::string> field_systems{"fire-teams", "burst-fire", "snap-shot", "armour"};

inline std::string name_of_case(const testing::TestParamInfo<std::string>& test) {
  std::string name = test.param;
  std::ranges::replace(name, '-', '_');
  return name;
}

// The scripted bot, playing Blue in a test's game.
class BlueBot {
 public:
  BlueBot(TestGame& game, std::string_view system)
      : game_(game), bot_(bots::make_bot("scripted", rules::find_system(system), game.rules())) {}

  wire::Order choose(const bots::Charge& charge = {}) {
    return bot_->choose(game_.rules().redact(game_.last_step().state, rules::audience_of(0)), charge, random_);
  }

  // Gives its orders up to the one that ends the go, which is left to the test. Gives back their verbs.
  std::vector<std::string> play_go(const bots::Charge& charge = {}) {
    std::vector<std::string> verbs;
    const std::uint32_t go = step();
    while (step() == go) {
      const wire::Order order = choose(charge);
      if (order.verb() == "done") {
        break;
      }
      verbs.push_back(order.verb());
      game_.order(order);
    }
    return verbs;
  }

  // Red does nothing at all.
  void play_to_the_end() {
    for (rules::Progress now = progress(); now.result == nullptr; now = progress()) {
      now.waits_for[0] ? game_.order(choose()) : game_.order("done", "Red");
    }
  }

 private:
  rules::Progress progress() const { return game_.rules().progress(game_.last_step().state); }

  // It changes when the go does.
  std::uint32_t step() const {
    const std::vector<wire::Offer> offers = rules::offers_for(game_.rules(), game_.last_step().state, 0);
    const auto done = std::ranges::find(offers, "done", &wire::Offer::verb);
    return done == offers.end() ? 0 : done->token();
  }

  TestGame& game_;
  std::unique_ptr<const bots::Bot> bot_;
  bots::Random random_{1};
};

// TOML for a square objective, 6 across.
inline std::string objective_toml(At centre, int points = 2) {
  return fmt::format(
      "[[objective]]\nname = \"Square {0} {1}\"\nvictory_points = {4}\n"
      "points = [[{0}, {1}], [{2}, {1}], [{2}, {3}], [{0}, {3}]]\n",
      centre.x - 3, centre.y - 3, centre.x + 3, centre.y + 3, points);
}

inline int points_of_blue(const TestGame& game) {
  return game.view().result().sides(0).points();
}

}  // namespace sandtable::tests

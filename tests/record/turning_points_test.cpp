#include "record/turning_points.hpp"

#include <gmock/gmock.h>

namespace sandtable::testing {
namespace {

class TurningPoints : public ::testing::Test {
 protected:
  // Blue's Fleet and Red's Joven trade shots.
  void shoot(std::uint32_t side, double chance, int loss) {
    record::Clash clash{.entry = static_cast<std::uint32_t>(story.clashes.size() + 1)};
    clash.losses.at(1 - side) = loss;

    state::Blow& blow = clash.blows.emplace_back();
    blow.set_side(side);
    blow.set_actor(1 + side);
    blow.set_target(2 - side);
    blow.set_target_side(1 - side);
    blow.set_chance(chance);
    blow.set_hit(loss > 0);
    story.clashes.push_back(clash);
  }

  std::vector<std::string> told() const {
    wire::ScenarioInfo scenario;
    scenario.add_sides()->set_name("Blue");
    scenario.add_sides()->set_name("Red");

    std::vector<std::string> lines;
    for (const record::TurningPoint& point : record::turning_points(story, scenario)) {
      lines.push_back(std::to_string(point.clash->entry) + " " + point.title + ": " + point.text);
    }
    return lines;
  }

  record::Story story{.unit = "CE", .names = {{1, "Fleet"}, {2, "Joven"}}};
};

TEST_F(TurningPoints, ABattleOfMissesHasNone) {
  shoot(0, 0.1, 0);
  EXPECT_THAT(told(), ::testing::IsEmpty());
}

TEST_F(TurningPoints, AreToldInTheOrderOfPlay) {
  shoot(0, 0.5, 0);
  shoot(1, 0.5, 30);
  shoot(0, 0.1, 20);
  shoot(0, 0.5, 20);
  shoot(0, 0.5, 60);

  EXPECT_THAT(told(),
              ::testing::ElementsAre(
                  "2 First blood: Fleet of Blue is the first to be hit. Blue loses 30 CE, the most that its enemy "
                  "takes at one stroke.",
                  "3 Against the odds: Fleet hits Joven with a chance of 10%, the longest shot to go home.",
                  "4 The tide turns: Red has now lost 40 CE to Blue's 30, and never again has the better of it.",
                  "5 Blue strikes hard: Red loses 60 CE, the most that its enemy takes at one stroke."));
}

}  // namespace
}  // namespace sandtable::testing

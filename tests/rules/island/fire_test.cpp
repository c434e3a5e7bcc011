#include <map>

#include "rules/support/invasion.hpp"
#include "rules/systems.hpp"

namespace sandtable::tests {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

// Grey 1 is to fire at Brown 1.
Invasion& aim(Invasion& game, const std::string& from, const std::string& at, int men = 6, int figures = 0) {
  return game.put("Grey 1", from, men, figures).put("Brown 1", at).play_card("Grey", 0, 0, 2);
}

wire::Preview shot_from(const std::string& from, const std::string& at, int men = 6, int figures = 0) {
  Invasion game;
  return aim(game, from, at, men, figures).ask("fire", "Grey 1", {"Brown 1"}).preview();
}

TEST(IslandFire, WorkedExampleOfFirePoints) {
  EXPECT_EQ(shot_from("B2", "B2").total(), "60");
  EXPECT_EQ(shot_from("B2", "E2").total(), "45");
  EXPECT_EQ(shot_from("B2", "B2", 6, 1).total(), "40");
}

TEST(IslandFire, WorkedExampleOfTheChart) {
  Invasion game;
  aim(game, "B2", "D2", 5);
  EXPECT_THAT(grid_lines(game.ask("fire", "Grey 1", {"Brown 1"}).preview().grid()),
              ElementsAre("FP|1–25|26–50|51–75|76–100", "60+|2/2/2|1/2/1|1/1/1|0/1/0", "40+|1/2/1|1/1/1|1/1/0|– *",
                          "20+|1/1/1|0/1/1|0/1/0|–", "1+|0/1/1|0/1/0|–|–"));

  game.will_roll({56}).order("fire", "Grey 1", {"Brown 1"});
  EXPECT_THAT(game.log(), ElementsAre("Grey 1 hits Brown 1 (40 FP, rolled 56: 1 killed, 1 to the Rally Zone)"));
  EXPECT_THAT(grid_lines(game.last_step().told.at(0).event().grid()), Contains("40+|1/2/1|1/1/1|1/1/0*|– *"));
  EXPECT_EQ(game.division("Brown 1").men(), 4);
  EXPECT_EQ(game.division("Brown 1").in_rally_zone(), 1);
  EXPECT_EQ(game.division("Brown 1").casualty_figures(), 0);
}

TEST(IslandFire, AStandingHqShieldsBrown) {
  EXPECT_THAT(terms_of(shot_from("B4", "C4", 6, 1)),
              ElementsAre("6 men 60", "1 casualty figure -20", "Range 1 area -5", "Target is in an HQ -20"));

  Invasion game;
  game.game().add_destroyed_hqs(game.put("Brown 1", "C4").division("Brown 1").area());
  EXPECT_EQ(aim(game, "B4", "C4").ask("fire", "Grey 1", {"Brown 1"}).preview().total(), "55");
}

TEST(IslandFire, EveryRollDoesWhatThePreviewSays) {
  for (const char* preset : {"as-played", "three-zones"}) {
    for (const int men : {1, 3, 4, 6}) {
      Invasion game({}, preset);
      const state::Island before = aim(game, "B2", "C2", men).game();
      const wire::Preview preview = game.ask("fire", "Grey 1", {"Brown 1"}).preview();

      std::map<std::string, std::uint32_t> seen;
      for (int roll = 1; roll <= 100; ++roll) {
        game.game() = before;
        const wire::Event shot =
            game.will_roll({roll}).order("fire", "Grey 1", {"Brown 1"}).last_step().told[0].event();
        ++seen[shot.role() == "miss" ? "No effect" : shot.detail().substr(shot.detail().find(": ") + 2)];
      }
      for (const wire::Outcome& outcome : preview.outcomes()) {
        EXPECT_EQ(seen[outcome.label()], outcome.ways()) << preset << men << outcome.label();
      }
      EXPECT_EQ(100 - seen["No effect"], preview.chance());
    }
  }
}

TEST(IslandFire, ThreeZonesTakeTheFirePointsAsTheChance) {
  Invasion game({}, "three-zones");
  EXPECT_THAT(grid_lines(aim(game, "B2", "E2").ask("fire", "Grey 1", {"Brown 1"}).preview().grid()),
              ElementsAre("FP|1–22|23–45|46–100", "45|1/1/1|0/1/1|– *"));
}

TEST(IslandFire, EachRefusalNamesItsCause) {
  Invasion game;
  game.put("Brown 2", "F2").put("Brown 3", "B3").put("Grey 2", "B3").put("Brown 4", "C4");
  game.put("Grey 3", "B5", 2).put("Grey 4", "C1", 6, 2).put("Grey 5", "E7").then_always_roll(100);
  aim(game, "B2", "C2");

  EXPECT_EQ(game.refusal("fire", "Grey 1", {"Brown 2"}), "Brown 2 is 4 areas away, and the range is 3.");
  EXPECT_EQ(game.refusal("fire", "Grey 1", {"Brown 3"}), "Brown 3 is in contact, and only Grey 2 can fire at it.");
  EXPECT_EQ(game.refusal("fire", "Grey 2", {"Brown 1"}), "Grey 2 is in contact, and can fire only at Brown 3.");
  EXPECT_EQ(game.refusal("fire", "Grey 3"), "Grey 3 has no target that it can harm.");
  EXPECT_THAT(game.refusal("fire", "Grey 4"), HasSubstr("suppressed"));
  EXPECT_THAT(game.refusal("fire", "Grey 1", {"Grey 2"}), HasSubstr("one of the enemy's divisions"));

  game.order("fire", "Grey 1", {"Brown 1"});
  EXPECT_EQ(game.refusal("fire", "Grey 1"), "Grey 1 has fired on this card.");
  game.order("fire", "Grey 2", {"Brown 3"});
  EXPECT_TRUE(game.game().has_fighting());
}

TEST(IslandFire, TwoFiguresSuppressAndFourAreTheMost) {
  Invasion game;
  aim(game, "B2", "C2").put("Brown 1", "C2", 6, 1).will_roll({1}).order("fire", "Grey 1", {"Brown 1"});
  EXPECT_THAT(game.log(), Contains("Brown 1 is suppressed"));

  aim(game, "B2", "C2").put("Brown 1", "C2", 6, 4).will_roll({1}).order("fire", "Grey 1", {"Brown 1"});
  EXPECT_EQ(game.division("Brown 1").casualty_figures(), 4);
}

TEST(IslandFire, ADivisionWithNoManOnTheMapIsDestroyedWithThoseInTheRallyZone) {
  Invasion game;
  aim(game, "C4", "C4").put("Brown 1", "C4", 2).will_roll({56}).order("fire", "Grey 1", {"Brown 1"});
  EXPECT_THAT(game.piece("Brown 1").roles(), ElementsAre("gone"));
  EXPECT_EQ(game.division("Brown 1").in_rally_zone(), 0);
  EXPECT_EQ(game.view().score().text(), "1 of 6");
}

TEST(IslandFire, ADivisionSeesWhatIsInRange) {
  Invasion game;
  game.put("Grey 1", "A7").put("Brown 1", "D7").put("Brown 2", "E7");
  const wire::Sight sight = game.rules().look(game.last_step().state, game.piece("Grey 1").id());
  EXPECT_EQ(sight.text(), "Grey 1 has 1 of the enemy in range.");
  EXPECT_EQ(sight.ground().outlines_size(), 10);
}

TEST(IslandOdds, GiveTheFirePointsAndTheMenKilled) {
  const auto odds = [](const Rules& given) {
    const rules::System& system = rules::find_system("island");
    rules::OddsKeys keys(given);
    const rules::Odds found = system.odds(rules::HouseValues(system.house_rules), keys);
    keys.finish();
    return std::pair(found.chance, found.expected_loss);
  };

  EXPECT_EQ(odds({{"men", "6"}, {"range", "0"}}), std::pair(60, 1.0));
  EXPECT_EQ(odds({{"range", "3"}}), std::pair(45, 0.75));
  EXPECT_EQ(odds({{"figures", "1"}, {"cover", "true"}}), std::pair(20, 0.25));
  EXPECT_EQ(odds({{"figures", "2"}}), std::pair(0, 0.0));
  EXPECT_EQ(odds({{"men", "1"}, {"range", "3"}}), std::pair(0, 0.0));
}

}  // namespace
}  // namespace sandtable::tests

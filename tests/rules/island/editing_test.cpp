#include "common/refusals.hpp"
#include "rules/support/invasion.hpp"

namespace sandtable::tests {
namespace {

wire::Edit move_to(Invasion& game, const std::string& name, const std::string& area) {
  const state::Scenario island = square_island();
  wire::Edit edit;
  edit.set_piece(game.division(name).id());
  edit.set_area(std::ranges::find(island.table().areas(), area, &wire::Area::name)->id());
  return edit;
}

TEST(IslandEditor, AnInvaderPutInAnEmptyHqDestroysIt) {
  Invasion game;
  game.edit(move_to(game, "Grey 3", "C4"));
  EXPECT_THAT(game.log(), testing::ElementsAre("The umpire moves Grey 3 (Now at C4)",
                                               "Grey 3 destroys the HQ at C4 (1 of 6 taken)"));
}

TEST(IslandEditor, RefusesTwoFriendsInAnAreaAndAContactBetweenCards) {
  Invasion game;
  game.put("Grey 1", "B2").put("Brown 1", "C3");

  EXPECT_EQ(refusal_of([&] { game.edit(move_to(game, "Grey 2", "B2")); }),
            "Grey 1 is in B2, and an area holds one division a side.");
  EXPECT_EQ(refusal_of([&] { game.edit(move_to(game, "Grey 1", "C3")); }),
            "Brown 1 is in C3, and enemies can be in contact only while a card is in play.");
}

TEST(IslandEditor, MovingAFighterAwayBreaksOffTheMelee) {
  Invasion game;
  game.then_always_roll(1);
  game.start_melee("D4").edit(move_to(game, "Brown 1", "F6"));

  EXPECT_THAT(game.log(), testing::Contains("The melee at D4 is broken off"));
  EXPECT_THAT(game.verbs_of("Brown"), testing::Contains("play"));
}

}  // namespace
}  // namespace sandtable::tests

#include "common/refusals.hpp"
#include "rules/campaign/campaign_game.hpp"

namespace sandtable::tests {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

TEST(Orders, AreSecretUntilBothSidesHaveSentThem) {
  CampaignGame game;
  const std::string before = game.view(reds_eyes).SerializeAsString();

  game.order("march", "Guards", {"South"});
  EXPECT_THAT(game.log(blues_eyes), ElementsAre("Guards will march to South"));
  EXPECT_THAT(game.log(reds_eyes), IsEmpty());
  EXPECT_EQ(game.view(reds_eyes).SerializeAsString(), before);
  EXPECT_FALSE(game.last_step().undoable);

  game.order("seal", "Blue");
  EXPECT_EQ(game.where("Guards"), "in West");

  game.order("seal", "Red");
  EXPECT_EQ(game.where("Guards"), "in South");
  EXPECT_EQ(game.view().stage(), "Turn 2 of 8");
}

TEST(Orders, CanBeTakenBackUntilTheEnemySendsHis) {
  CampaignGame game;
  game.order("march", "Guards", {"South"}).order("seal", "Blue");
  EXPECT_EQ(game.ask("hold", "Guards").refusal(), "You have sent your orders. Take them back to change them.");

  game.order("unseal", "Blue").order("hold", "Guards");
  EXPECT_EQ(game.turn().where("Guards"), "in West");
}

TEST(Marching, GoesOneLink) {
  CampaignGame game;
  wire::Order order = game.make_order("march", "Guards");
  order.add_answers()->set_area(3);
  EXPECT_EQ(refusal_of([&] { game.order(order); }), "Guards can march only to a region next to West.");
}

TEST(Marching, TurnsBackTheForceThatFindsNoRoom) {
  CampaignGame game;
  game.order("march", "Guards", {"South"}).order("march", "Lancers", {"South"});
  EXPECT_THAT(game.ask("march", "Rangers", {"South"}).preview().warnings(), Contains(HasSubstr("turned back")));

  game.turn({{"Rangers", "South"}});
  EXPECT_EQ(game.where("Lancers"), "in South");
  EXPECT_EQ(game.where("Rangers"), "in North-west");
}

TEST(Marching, LetsTwoFullRegionsExchangeForces) {
  CampaignGame game;
  game.turn({{"Guards", "North-west"}, {"Rangers", "West"}});
  EXPECT_EQ(game.where("Guards"), "in North-west");
  EXPECT_EQ(game.where("Rangers"), "in West");
}

TEST(Marching, ThoseWhoSwapFightInTheRegionWorthLess) {
  CampaignGame game;
  game.put("Rangers", "North").put("Sappers", "South").turn({{"Rangers", "South"}, {"Sappers", "North"}});
  EXPECT_EQ(game.where("Rangers"), "in South");
  EXPECT_EQ(game.where("Sappers"), "in South");
  EXPECT_THAT(game.log(), Contains("Blue attacks in South (Rangers against Sappers)"));
}

TEST(Marching, ARollSettlesASwapOfEqualRegions) {
  for (const auto& [roll, region] : {std::pair{50, "in North-west"}, {51, "in South"}}) {
    CampaignGame game;
    game.put("Sappers", "South").will_roll({roll});
    game.turn({{"Rangers", "South"}, {"Sappers", "North-west"}});
    EXPECT_EQ(game.where("Rangers"), region);
    EXPECT_EQ(game.where("Sappers"), region);
  }
}

TEST(Marching, AForceThatIsStoppedKeepsItsPlaceFromThoseBehind) {
  CampaignGame game;
  game.put("Rangers", "South").put("Sappers", "North");
  game.turn({{"Rangers", "North"}, {"Sappers", "South"}, {"Guards", "South"}, {"Lancers", "South"}});
  EXPECT_EQ(game.where("Rangers"), "in South");
  EXPECT_EQ(game.where("Guards"), "in South");
  EXPECT_EQ(game.where("Lancers"), "in West");
}

TEST(Seeing, ReachesTheNextRegionAndNeverShowsStrength) {
  CampaignGame game;
  EXPECT_EQ(game.where("Sappers", blues_eyes), "unseen");

  game.turn({{"Rangers", "North"}});
  EXPECT_THAT(game.log(blues_eyes), Contains("Sappers are sighted in North-east"));
  EXPECT_THAT(game.log(reds_eyes), Contains("Rangers are sighted in North"));
  EXPECT_THAT(game.log(reds_eyes), Not(Contains(HasSubstr("North-west"))));

  EXPECT_EQ(game.where("Sappers", blues_eyes), "in North-east");
  EXPECT_EQ(game.where("Hussars", blues_eyes), "unseen");
  EXPECT_THAT(game.view(blues_eyes).sheets(6).stats(), IsEmpty());

  EXPECT_EQ(game.where("Rangers", rules::Audience::onlookers), "in North");
  EXPECT_EQ(game.where("Pioneers", rules::Audience::onlookers), "unseen");
}

TEST(Owning, LastsUntilTheEnemyIsAloneThere) {
  CampaignGame game;
  EXPECT_EQ(game.turn({{"Rangers", "North"}}).view().score().text(), "6 : 3");
  EXPECT_EQ(game.turn({{"Rangers", "North-west"}}).view().score().text(), "6 : 3");
  EXPECT_EQ(game.turn({{"Sappers", "North"}}).view().score().text(), "3 : 6");
}

TEST(Refit, RegainsTwentyUpToAHundredAndNeedsNoOrder) {
  CampaignGame game;
  game.weaken("Guards", 50).weaken("Lancers", 90).weaken("Rangers", 50).order("hold", "Rangers");
  game.turn();
  EXPECT_EQ(game.strength("Guards"), 70);
  EXPECT_EQ(game.strength("Lancers"), 100);
  EXPECT_EQ(game.strength("Rangers"), 50);
  EXPECT_THAT(game.log(reds_eyes), Not(Contains(HasSubstr("refit"))));
}

TEST(Refit, NeedsALineToTheBase) {
  CampaignGame game;
  game.put("Sappers", "South").put("Jaegers", "South").put("Guards", "North-east").weaken("Guards", 50).turn();
  EXPECT_EQ(game.strength("Guards"), 50);
  EXPECT_THAT(game.log(blues_eyes), Contains("Guards are cut off from their base, and cannot refit"));
}

TEST(Refit, IsLostByAForceThatIsAttacked) {
  CampaignGame game;
  game.put("Guards", "South").weaken("Guards", 50).turn({{"Hussars", "South"}});
  game.fight("Guards", "Hussars").ends(blue, 0, 100);
  EXPECT_EQ(game.strength("Guards"), 50);
}

TEST(Ending, ComesWithTheEnemysBase) {
  CampaignGame game;
  game.put("Guards", "South").put("Hussars", "North").put("Uhlans", "North").turn({{"Guards", "East"}});
  EXPECT_EQ(game.view().result().headline(), "Blue wins");
  EXPECT_EQ(game.view().result().reason(), "Red has lost its base, East.");
  EXPECT_EQ(game.where("Pioneers", reds_eyes), "in North-west");
}

TEST(Ending, IsADrawWhenBothBasesFall) {
  CampaignGame game;
  game.put("Rangers", "North").put("Pioneers", "North").put("Sappers", "North-west").put("Jaegers", "North-west");
  game.put("Guards", "North-east").put("Lancers", "North-east").put("Hussars", "South").put("Uhlans", "South");
  game.turn({{"Guards", "East"}, {"Sappers", "West"}});
  EXPECT_EQ(game.view().result().headline(), "A draw");
}

TEST(Ending, GoesByPointsAndThenByStrength) {
  const Rules one_turn{{"game.turns", "1"}};
  EXPECT_EQ(CampaignGame(one_turn).turn({{"Sappers", "North"}}).view().result().reason(),
            "After 1 turn: 6 points to 3.");
  EXPECT_EQ(CampaignGame(one_turn).weaken("Guards", 50).turn().view().result().headline(), "Red wins");
  EXPECT_EQ(CampaignGame(one_turn).turn().view().result().headline(), "A draw");
}

TEST(Ending, AnOfferToScoreTellsNothingOfStrength) {
  CampaignGame game;
  EXPECT_THAT(game.weaken("Hussars", 30).ask("score-now", "Blue").preview().notes(),
              ElementsAre("A draw as it stands: 3 points each, unless one side has more strength left."));
}

}  // namespace
}  // namespace sandtable::tests

#include "common/refusals.hpp"
#include "rules/campaign/campaign_game.hpp"

namespace sandtable::tests {
namespace {

// Hussars attack Guards, who own South.
CampaignGame& attack_in_the_south(CampaignGame& game) {
  return game.put("Guards", "South").turn({{"Hussars", "South"}});
}

std::vector<std::string> kinds_of(const rules::BattleCall& call, int side) {
  std::vector<std::string> kinds;
  for (const state::Trooper& trooper : call.scenario.sides(side).troopers()) {
    kinds.push_back(trooper.kind());
  }
  return kinds;
}

TEST(Battle, IsFoughtAsBothWishOrElseOnline) {
  const auto fought = [](const char* blues, const char* reds) {
    CampaignGame game;
    attack_in_the_south(game).order("fight", "Guards", {blues}).order("fight", "Hussars", {reds});
    return game.battles().at(0).fought;
  };

  EXPECT_EQ(fought("bots", "bots"), rules::Fought::by_bots);
  EXPECT_EQ(fought("any", "bots"), rules::Fought::by_bots);
  EXPECT_EQ(fought("my-table", "his-table"), rules::Fought::on_a_table);
  EXPECT_EQ(fought("my-table", "my-table"), rules::Fought::online);
  EXPECT_EQ(fought("bots", "online"), rules::Fought::online);
  EXPECT_EQ(fought("any", "any"), rules::Fought::online);
}

TEST(Battle, CanBeRefusedOnlyByTheOwnerForTenStrength) {
  CampaignGame game;
  attack_in_the_south(game);
  EXPECT_THAT(game.verbs_of("Hussars"), testing::ElementsAre("fight"));
  EXPECT_THAT(game.verbs_of("Guards"), testing::ElementsAre("fight", "fall-back"));

  game.order("fall-back", "Guards", {"West"});
  EXPECT_EQ(game.strength("Guards"), 90);
  EXPECT_EQ(game.where("Guards"), "in West");
  EXPECT_EQ(game.view().score().text(), "3 : 4");
}

TEST(Battle, HoldsUpTheTurnUntilEveryOneIsOver) {
  CampaignGame game;
  game.turn({{"Guards", "South"}, {"Hussars", "South"}, {"Rangers", "North"}, {"Sappers", "North"}});
  game.fight("Guards", "Hussars").fight("Rangers", "Sappers");
  ASSERT_EQ(game.battles().size(), 2);
  EXPECT_THAT(game.view().waiting_for(), testing::IsEmpty());

  EXPECT_EQ(game.ends(blue, 0, 100).view().stage(), "Turn 1 of 8");
  game.report({2, blue, {0, 100}});
  EXPECT_EQ(game.where("Sappers"), "in North-east");
  EXPECT_EQ(game.where("Hussars"), "in East");
  EXPECT_EQ(game.view().stage(), "Turn 2 of 8");
}

TEST(Battle, CountsOnlyOnce) {
  CampaignGame game;
  attack_in_the_south(game).fight("Guards", "Hussars").ends(blue, 40, 50);
  EXPECT_EQ(refusal_of([&] { game.report({1, blue, {40, 50}}); }), "The campaign is not waiting for that battle.");
}

TEST(Fielding, ScalesMenToStrengthAndDropsRiflesFirst) {
  CampaignGame game;
  game.put("Hussars", "South").weaken("Hussars", 40).turn({{"Hussars", "West"}}).fight("Guards", "Hussars");

  const rules::BattleCall call = game.battles().at(0);
  EXPECT_EQ(call.scenario.system(), "fire-teams");
  EXPECT_THAT(kinds_of(call, 1), testing::UnorderedElementsAre("smg", "lmg", "rifle", "rifle"));
  EXPECT_EQ(kinds_of(call, 0).size(), 18);
  EXPECT_EQ(std::ranges::count(kinds_of(call, 0), "rifle"), 14);
  EXPECT_EQ(call.scenario.sides(0).troopers().rbegin()->team(), 6);
  EXPECT_EQ(std::ranges::count(call.forces, game.piece("Lancers").id()), 9);
}

TEST(Fielding, GivesSnapShotFiveMenWithTheirCards) {
  CampaignGame game;
  game.force("Rangers").mutable_books()->mutable_roll(0)->set_cards(5);
  game.put("Rangers", "North").turn({{"Rangers", "North-east"}}).fight("Rangers", "Sappers");

  const rules::BattleCall call = game.battles().at(0);
  EXPECT_THAT(kinds_of(call, 0), testing::ElementsAre("smg", "machine-gun", "rifle", "rifle", "rifle"));
  EXPECT_EQ(call.scenario.sides(0).troopers(0).cards(), 5);
  EXPECT_EQ(call.scenario.sides(0).troopers(1).cards(), 3);
}

TEST(Fielding, DropsTheLastBattalionFirst) {
  CampaignGame game;
  attack_in_the_south(game.weaken("Guards", 60)).fight("Guards", "Hussars");
  EXPECT_THAT(kinds_of(game.battles().at(0), 0), testing::ElementsAre("medium-tanks", "infantry"));
  EXPECT_THAT(kinds_of(game.battles().at(0), 1), testing::ElementsAre("medium-tanks", "infantry", "heavy-tanks"));
}

TEST(Fielding, MakesTheAttackerInvadeAnIslandAgainstTwoThirds) {
  CampaignGame game;
  game.put("Rangers", "North").turn({{"Sappers", "North"}}).fight("Rangers", "Sappers");

  const rules::BattleCall call = game.battles().at(0);
  EXPECT_TRUE(call.reversed);
  EXPECT_EQ(call.scenario.sides(0).name(), "Red");
  EXPECT_EQ(kinds_of(call, 0).size(), 6);
  EXPECT_EQ(kinds_of(call, 1).size(), 4);

  game.ends(0, 20, 60);
  EXPECT_THAT(game.log(), testing::Contains("The battle of North is over (Red wins, losing 20% to Blue's 60%)"));
}

TEST(Losses, ComeBackByAHalfToTheWinnerAndAQuarterToTheLoser) {
  CampaignGame game;
  attack_in_the_south(game.weaken("Guards", 75)).fight("Guards", "Hussars").ends(blue, 33, 50);

  EXPECT_THAT(game.log(blues_eyes), testing::Contains("Guards are at strength 63 (Had 75, lost 24, regained 12)"));
  EXPECT_EQ(game.strength("Hussars"), 62);
  EXPECT_THAT(game.log(blues_eyes), testing::Not(testing::Contains(testing::HasSubstr("Hussars are at"))));
}

TEST(Losses, DisbandAForceBelowTwenty) {
  for (const auto& [strength, place] : {std::pair{80, "in South"}, {79, "disbanded"}}) {
    CampaignGame game;
    attack_in_the_south(game.weaken("Hussars", strength)).fight("Guards", "Hussars").ends(blue, 0, 100);
    EXPECT_EQ(game.where("Hussars"), place);
  }
}

TEST(Retreat, IsTheAttackersAfterADraw) {
  CampaignGame game;
  attack_in_the_south(game).fight("Guards", "Hussars").ends(std::nullopt, 10, 10).order("retreat", "Hussars", {"East"});
  EXPECT_EQ(game.where("Guards"), "in South");
  EXPECT_EQ(game.view().stage(), "Turn 2 of 8");
}

TEST(Retreat, IsBothSidesAfterADrawInNobodysRegion) {
  CampaignGame game;
  game.turn({{"Guards", "South"}, {"Hussars", "South"}}).fight("Guards", "Hussars").ends(std::nullopt, 10, 10);
  game.order("retreat", "Guards", {"North"});

  EXPECT_EQ(game.where("Hussars"), "in East") << "with North taken and North-east full, it has no choice";
  EXPECT_EQ(game.view().score().text(), "6 : 3");
}

TEST(Retreat, DisbandsAForceWithNowhereToGo) {
  CampaignGame game;
  game.put("Guards", "North-west").put("Rangers", "West");
  game.put("Sappers", "South").put("Jaegers", "South").put("Uhlans", "North");
  game.turn({{"Jaegers", "North-west"}}).fight("Guards", "Jaegers").ends(red, 10, 10);

  EXPECT_EQ(game.where("Guards"), "disbanded") << "West is full, and the enemy is in North and South";
  EXPECT_EQ(game.where("Pioneers"), "disbanded");
}

TEST(Men, WhoAreKilledInASkirmishNeverReturn) {
  CampaignGame game;
  game.put("Rangers", "North").turn({{"Rangers", "North-east"}}).fight("Rangers", "Sappers");
  const std::vector<std::string> before = game.roll("Rangers");

  game.ends(blue, 40, 100, {{false, 2}, {true, 1}, {true, 0}});
  const auto& books = game.force("Rangers").books();
  ASSERT_EQ(books.fallen_size(), 2);
  EXPECT_EQ(books.fallen(0).name(), before[1]);
  EXPECT_EQ(books.fallen(0).kills(), 1);
  EXPECT_EQ(books.roll(0).kills(), 2);
  EXPECT_EQ(books.roll(0).cards(), 4);
  EXPECT_EQ(books.roll().rbegin()->cards(), 3) << "he was not on the table";

  game.order("retreat", "Sappers", {"North"}).order("retreat", "Jaegers", {"North"});
  game.put("Rangers", "North-west").turn();
  EXPECT_EQ(game.roll("Rangers").size(), 9);
  EXPECT_THAT(game.roll("Rangers"), testing::Not(testing::Contains(testing::AnyOf(before[1], before[2]))));
}

TEST(Men, AreStruckOffByDiceAfterAnyOtherBattle) {
  CampaignGame game;
  attack_in_the_south(game).fight("Guards", "Hussars").ends(blue, 33, 0);

  EXPECT_EQ(game.last_step().rolls.size(), 3);
  EXPECT_EQ(game.force("Guards").books().fallen_size(), 3);
  EXPECT_EQ(game.roll("Guards").size(), 7) << "strength 83 brings one recruit";
  EXPECT_EQ(game.force("Guards").books().roll(0).cards(), 4);
}

TEST(Men, EarnSixCardsAtMost) {
  CampaignGame game;
  game.force("Guards").mutable_books()->mutable_roll(0)->set_cards(6);
  attack_in_the_south(game).fight("Guards", "Hussars").ends(blue, 0, 0);
  EXPECT_EQ(game.force("Guards").books().roll(0).cards(), 6);
}

CampaignGame& report_from_blues_table(CampaignGame& game) {
  attack_in_the_south(game).order("fight", "Guards", {"my-table"}).order("fight", "Hussars");
  game.order("report", "Guards", {"Blue", 20, 60});
  return game;
}

TEST(TableBattle, CountsOnceTheOpponentConfirmsIt) {
  CampaignGame game;
  report_from_blues_table(game);
  EXPECT_EQ(game.strength("Hussars"), 100);
  EXPECT_EQ(game.ask("confirm", "Guards").refusal(), "That is not for you to say now.");
  EXPECT_THAT(game.ask("confirm", "Hussars").preview().notes(),
              testing::ElementsAre("Hussars would go from strength 100 to 55."));

  game.order("confirm", "Hussars");
  EXPECT_EQ(game.strength("Guards"), 90);
  EXPECT_EQ(game.strength("Hussars"), 55);
}

TEST(TableBattle, IsFoughtOnlineWhenDisputedWithNoUmpire) {
  CampaignGame game;
  report_from_blues_table(game).order("dispute", "Hussars");
  EXPECT_EQ(game.battles().at(0).fought, rules::Fought::online);
  EXPECT_THAT(game.ends(red, 10, 30).log(),
              testing::Contains(testing::HasSubstr("Red wins, losing 30% to Blue's 10%")));
}

TEST(TableBattle, GoesToTheUmpireWhenDisputed) {
  CampaignGame game({}, true);
  report_from_blues_table(game).order("dispute", "Hussars");
  EXPECT_THAT(game.view().waiting_for(), testing::IsEmpty());

  for (const wire::Offer& offer : rules::offers_for(game.rules(), game.last_step().state, blue)) {
    EXPECT_EQ(offer.for_umpire(), offer.kind() != wire::OFFER_KIND_ASIDE) << offer.verb();
  }
  EXPECT_EQ(game.ask("report", "Guards", {"Blue", 0, 100}).refusal(), "That is not for you to say now.");

  game.order("rule", "Guards", {"Blue", 20, 40});
  EXPECT_EQ(game.strength("Hussars"), 70);
}

TEST(TableBattle, IsFoughtOnlineWhenADisputedReportIsWithdrawn) {
  CampaignGame game({}, true);
  report_from_blues_table(game).order("dispute", "Hussars");
  EXPECT_EQ(game.ask("withdraw", "Hussars").refusal(), "That is not for you to say now.");
  EXPECT_EQ(game.order("withdraw", "Guards").battles().at(0).fought, rules::Fought::online);
}

}  // namespace
}  // namespace sandtable::tests

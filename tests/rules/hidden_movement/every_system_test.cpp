// What hidden movement does alike in all four systems.

#include <set>

#include "common/refusals.hpp"
#include "rules/hidden_movement/arrange.hpp"

namespace sandtable::tests {
namespace {

using testing::StartsWith;

class HiddenMovement : public testing::TestWithParam<std::string> {
 protected:
  state::Scenario table(std::vector<TestPiece> blue, std::vector<TestPiece> red, const std::string& terrain) const {
    for (std::vector<TestPiece>* side : {&blue, &red}) {
      for (TestPiece& piece : *side) {
        piece.kind = GetParam() == "armour" ? "light-tanks" : "rifle";
      }
    }
    return free_table(GetParam(), blue, red, terrain);
  }

  // Baker and Ivers see each other. Kemp is behind the wall.
  state::Scenario standoff(At kemp) const {
    return table({{"Baker", {27, 12}}}, {{"Ivers", {18, 12}}, {"Kemp", kemp}}, long_wall);
  }

  // Baker is about to come round the end of the wall, and into Ivers's sight.
  state::Scenario corner() const { return table({{"Baker", {28, 22}}}, {{"Ivers", {40, 22}}}, long_wall); }
};

// All that Blue can ask about Baker's go.
std::string answers_about_baker(const BlindGame& game) {
  std::string answers;
  for (const wire::Offer& offer : rules::offers_for(game.rules(), game.last_step().state, 0)) {
    answers += offer.DebugString() + game.ask(offer.verb(), offer.piece() == 0 ? "Blue" : "Baker").DebugString();
  }
  for (const At to : {At{28, 15}, At{33, 12}, At{29.5, 12}, At{33, 26}, At{70, 40}}) {
    answers += game.ask("move", "Baker", {to}).DebugString();
  }
  for (const char* target : {"Ivers", "Kemp"}) {
    answers += game.ask("fire", "Baker", {target}).DebugString();
  }
  for (const rules::PieceId piece : {0, 1, 2, 3}) {
    answers += refusal_of(
        [&] { answers += rules::sight_for(game.rules(), game.last_step().state, blue_eyes, piece).DebugString(); });
  }
  return answers;
}

TEST_P(HiddenMovement, AllIsTheSameWithAndWithoutAnUnseenManNearby) {
  BlindGame nearby(standoff({31.6, 12}));
  BlindGame far_off(standoff({60, 3}));

  const auto expect_the_same = [&](const auto& act) {
    act(nearby);
    act(far_off);
    EXPECT_EQ(answers_about_baker(nearby), answers_about_baker(far_off));
    EXPECT_EQ(nearby.sent_to(blue_eyes), far_off.sent_to(blue_eyes));
    EXPECT_EQ(nearby.sent_to(onlookers), far_off.sent_to(onlookers));
    EXPECT_NE(nearby.sent_to(red_eyes), far_off.sent_to(red_eyes));
  };

  expect_the_same([](BlindGame& game) { game.begin("Baker"); });
  EXPECT_TRUE(nearby.ask("move", "Baker", {At{27, 15}}).has_preview());
  expect_the_same([](BlindGame& game) { game.order("move", "Baker", {At{27, 15}}); });
  expect_the_same([](BlindGame& game) { game.wait_for("Baker", "fire"); });
  expect_the_same([](BlindGame& game) { game.order("fire", "Baker", {"Ivers"}); });
  EXPECT_THAT(nearby.log(blue_eyes), Contains(HasSubstr("Ivers")));
}

TEST_P(HiddenMovement, AnUnseenMoveTellsTheEnemyNothing) {
  BlindGame game(standoff({40, 12}));
  game.begin("Kemp");
  if (GetParam() == "fire-teams") {
    game.order("move", "Kemp", {At{40, 11}});
  }
  const std::string before = game.view(blue_eyes).DebugString();

  game.order("move", "Kemp", {At{40, 8}});
  EXPECT_THAT(game.log(red_eyes), ElementsAre(StartsWith("Kemp moves")));
  EXPECT_THAT(game.log(blue_eyes), IsEmpty());
  EXPECT_THAT(game.log(onlookers), IsEmpty());
  EXPECT_EQ(game.view(blue_eyes).DebugString(), before);
  EXPECT_FALSE(game.last_step().undoable);
}

TEST_P(HiddenMovement, EachSideSetsUpUnseen) {
  BlindGame game(table({{"Baker", {5, 30}}}, {{"Ivers", {65, 30}}}, long_wall));
  game.order("place", "Baker", {At{8, 40}});
  EXPECT_THAT(game.log(red_eyes), IsEmpty());
  EXPECT_THAT(game.shown_to(blue_eyes), ElementsAre("Baker"));
  EXPECT_THAT(game.shown_to(onlookers), IsEmpty());
  EXPECT_THAT(game.view(red_eyes).marks(), IsEmpty());

  game.order("ready", "Blue").order("ready", "Red");
  EXPECT_THAT(game.log(blue_eyes), Contains("Blue sights Ivers"));
  EXPECT_THAT(game.shown_to(onlookers), ElementsAre("Baker", "Ivers"));
}

TEST_P(HiddenMovement, EnemiesWhoSetUpOnOneSpotArePartedWhenTheBattleBegins) {
  BlindGame game(table({{"Baker", {5, 30}}}, {{"Ivers", {8, 40}}}, {}));
  game.order("place", "Baker", {At{8, 40}});
  game.begin("Baker");
  EXPECT_EQ(game.where("Baker"), (At{8, 40}.point()));
  EXPECT_GE(distance(game.where("Baker"), game.where("Ivers")), game.piece("Baker").base());
}

TEST_P(HiddenMovement, AMoveStopsAtTheFirstSightingAndIsSpent) {
  BlindGame game(corner());
  game.begin("Baker").order("move", "Baker", {At{28, 27}});

  // The line from Ivers past the end of the wall meets his route at 24.4.
  EXPECT_EQ(game.where("Baker"), (At{28, 24.5}.point()));
  EXPECT_THAT(game.log(blue_eyes), ElementsAre("Baker moves 2.5 in (Stopped short by a sighting, in the open)",
                                               "Blue sights Ivers", "Red sights Baker"));
  EXPECT_THAT(game.log(red_eyes),
              ElementsAre(StartsWith("Baker comes into sight"), "Blue sights Ivers", "Red sights Baker"));
  EXPECT_THAT(game.sent_to(red_eyes), Not(HasSubstr("x: 2800\n    y: 2200"))) << "where he came from";
  EXPECT_THAT(game.sent_to(blue_eyes), HasSubstr("x: 2800\n    y: 2200"));

  // A man in a team has a second move, and no more.
  if (GetParam() == "fire-teams" || GetParam() == "burst-fire") {
    game.order("move", "Baker", {At{28, 26}});
  }
  EXPECT_THAT(game.verbs_of("Baker"), Not(Contains("move")));
}

TEST_P(HiddenMovement, AMoveStopsAtAContactThroughAWall) {
  BlindGame game(table({{"Baker", {29.8, 6}}}, {{"Ivers", {30.2, 10.5}}}, long_wall));
  game.begin("Baker");
  ASSERT_TRUE(game.ask("move", "Baker", {At{29.8, 10.5}}).has_preview());

  game.order("move", "Baker", {At{29.8, 10.5}});
  const int base = game.piece("Baker").base();
  EXPECT_THAT(distance(game.where("Baker"), game.where("Ivers")),
              testing::AllOf(testing::Ge(base), testing::Le(base + 30)));
  EXPECT_THAT(game.shown_to(onlookers), ElementsAre("Baker", "Ivers"));
}

TEST_P(HiddenMovement, AManWhoGoesFromSightLeavesAMarkWhereHeVanished) {
  BlindGame game(table({{"Baker", {28, 26}}}, {{"Ivers", {40, 22}}}, long_wall));
  game.begin("Baker").order("move", "Baker", {At{28, 21.5}});
  EXPECT_EQ(game.where("Baker"), (At{28, 21.5}.point()));
  EXPECT_THAT(game.log(red_eyes), ElementsAre("Baker passes out of sight (Last seen in the open)"));

  const wire::View seen = game.view(red_eyes);
  EXPECT_TRUE(seen.hidden_movement());
  EXPECT_THAT(game.shown_to(red_eyes), ElementsAre("Ivers"));
  EXPECT_EQ(seen.sheets_size(), 1);
  ASSERT_EQ(seen.marks_size(), 1);
  EXPECT_EQ(seen.marks(0).role(), "last-seen");
  EXPECT_EQ(seen.marks(0).label(), "Baker, turn 1");
  EXPECT_EQ(from_wire(seen.marks(0).points(0)), (At{28, 24.25}.point()));
  EXPECT_EQ(game.view(onlookers).marks_size(), 2);
}

TEST_P(HiddenMovement, EachSideKnowsItsOwnScoreUntilTheEndShowsAll) {
  const std::string farm =
      "[[objective]]\nname = 'Farm'\nvictory_points = 3\npoints = [[35, 5], [45, 5], [45, 15], [35, 15]]\n";
  BlindGame game(table({{"Baker", {20, 10}}}, {{"Ivers", {40, 10}}}, long_wall + farm));
  game.begin("Baker");
  EXPECT_EQ(game.view(red_eyes).score().text(), "0 : 3");
  EXPECT_EQ(game.view(blue_eyes).score().text(), "0 : 0");
  EXPECT_EQ(game.view(onlookers).score().text(), "0 : 0");
  EXPECT_THAT(game.ask("score-now", "Blue").preview().notes(), ElementsAre(StartsWith("A draw")));

  game.order("score-now", "Blue").order("score-now", "Red");
  EXPECT_EQ(game.view(blue_eyes).result().headline(), "Red wins");
  EXPECT_EQ(game.view(onlookers).score().text(), "0 : 3");
  EXPECT_THAT(game.shown_to(onlookers), ElementsAre("Baker", "Ivers"));
}

TEST_P(HiddenMovement, ALookAtNoPieceGivesTheSidesWholeSight) {
  BlindGame game(standoff({40, 12}));
  game.begin("Baker");
  const auto look = [&](rules::Audience audience, rules::PieceId piece) {
    return rules::sight_for(game.rules(), game.last_step().state, audience, piece);
  };

  EXPECT_EQ(look(blue_eyes, 0).text(), "Blue sees 1 of the enemy.");
  ASSERT_EQ(look(red_eyes, 0).grounds_size(), 2);
  EXPECT_EQ(look(red_eyes, 0).grounds(1).DebugString(), look(red_eyes, 3).ground().DebugString());
  EXPECT_EQ(refusal_of([&] { look(blue_eyes, 3); }), "Kemp is not in sight.");
  EXPECT_EQ(refusal_of([&] { look(onlookers, 0); }), "That order must name a piece.");
}

TEST_P(HiddenMovement, TheUmpiresEditsAreToldOnlyToThoseWhoSeeThePiece) {
  BlindGame game(standoff({40, 12}));
  game.begin("Baker").edit(game.placing("Ivers", {50, 5}));
  EXPECT_THAT(game.log(blue_eyes), ElementsAre("The umpire changes something that you cannot see"));
  EXPECT_EQ(from_wire(game.view(blue_eyes).marks().at(0).points(0)), (At{18, 12}.point()));

  game.edit(game.placing("Kemp", {10, 12}));
  EXPECT_THAT(game.log(blue_eyes), Contains("Blue sights Kemp"));

  // The seats and the cards show who is in the battle.
  wire::Edit removal;
  removal.set_piece(game.piece("Ivers").id());
  removal.set_remove(true);
  game.edit(removal);
  EXPECT_THAT(game.log(blue_eyes), Contains(HasSubstr("Ivers")));
  EXPECT_THAT(game.sent_to(blue_eyes), Not(HasSubstr("x: 5000")));
}

TEST_P(HiddenMovement, TheUmpireCanTurnItOffAndOnAgain) {
  BlindGame game(standoff({40, 12}));
  game.begin("Baker").change_rules({{"hidden-movement", "false"}});
  EXPECT_THAT(game.shown_to(blue_eyes), ElementsAre("Baker", "Ivers", "Kemp"));
  EXPECT_FALSE(game.view(blue_eyes).hidden_movement());

  game.change_rules({{"hidden-movement", "true"}});
  EXPECT_THAT(game.shown_to(blue_eyes), ElementsAre("Baker", "Ivers"));
  EXPECT_EQ(game.view(blue_eyes).marks().at(0).label(), "Kemp, turn 1");
}

TEST_P(HiddenMovement, ImaginedMenStandOutOfSightInManyPlaces) {
  BlindGame game(standoff({40, 12}));
  game.begin("Baker");
  const rules::State known = game.rules().redact(game.last_step().state, blue_eyes);

  std::set<std::pair<int, int>> places;
  for (std::uint32_t entry = 0; entry < 10; ++entry) {
    rules::Dice dice(Seed{}, entry);
    const rules::State world = game.rules().imagine(known, dice);
    game.rules().check(world);

    const wire::Point kemp = rules::view_for(game.rules(), world, umpire_eyes).pieces(2).at();
    EXPECT_GT(kemp.x(), 30 * inch);
    places.emplace(kemp.x(), kemp.y());
  }
  EXPECT_EQ(places.size(), 10);
}

INSTANTIATE_TEST_SUITE_P(In, HiddenMovement, testing::Values("fire-teams", "burst-fire", "snap-shot", "armour"),
                         [](const auto& test) {
                           std::string name = test.param;
                           std::replace(name.begin(), name.end(), '-', '_');
                           return name;
                         });

}  // namespace
}  // namespace sandtable::tests

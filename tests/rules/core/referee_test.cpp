#include <gmock/gmock.h>

#include "rules/support/free_table.hpp"

namespace sandtable::tests {
namespace {

class Referee : public testing::Test {
 protected:
  Referee() { game.then_always_roll(100).order("ready", "Blue").order("ready", "Red"); }

  std::string refusal_of(const wire::Order& order) {
    try {
      game.order(order);
    } catch (const Refusal& refusal) {
      return refusal.what();
    }
    return "accepted";
  }

  TestGame game{free_table("fire-teams", {{"Fleet", {5, 5}}}, {{"Adams", {65, 5}}})};
};

TEST_F(Referee, NamesTheNextBlankAndFillsInDefaults) {
  const wire::Advice begun = game.ask("fire", "Fleet");
  EXPECT_EQ(begun.verdict_case(), wire::Advice::VERDICT_NOT_SET);
  EXPECT_EQ(begun.blanks(0).kind(), wire::BLANK_KIND_PIECE);

  const wire::Advice aimed = game.ask("fire", "Fleet", {"Adams"});
  EXPECT_TRUE(aimed.has_preview());
  EXPECT_EQ(aimed.blanks(1).most(), 10);
  EXPECT_EQ(aimed.order().answers(1).number(), 1);
}

TEST_F(Referee, SendsTheShapeOfAReachOnlyWhileThePointIsWanted) {
  EXPECT_TRUE(game.ask("move", "Fleet").blanks(0).has_reach());
  EXPECT_FALSE(game.ask("move", "Fleet", {At{6, 5}}).blanks(0).has_reach());
}

TEST_F(Referee, RefusesAMalformedOrderWithItsReason) {
  EXPECT_EQ(refusal_of(game.make_order("fire", "Fleet")), "The order is not finished. Fire at whom?");
  EXPECT_EQ(refusal_of(game.make_order("fire", "Fleet", {3})), "Target must be a piece.");
  EXPECT_EQ(refusal_of(game.make_order("kneel", "Fleet", {3})), "That order takes 0 answers, and was given 1.");
  EXPECT_EQ(refusal_of(game.make_order("fier", "Fleet")), "There is no order \"fier\". Did you mean fire?");
  EXPECT_EQ(refusal_of(game.make_order("fire", "Blue")), "That order must name a piece.");
  EXPECT_EQ(refusal_of(game.make_order("move", "Fleet", {At{2e7, 0}})), "That is off the table.");
}

TEST_F(Referee, RefusesAPieceOrASideThatIsNotTheSendersOwn) {
  wire::Order order = game.make_order("kneel", "Adams");
  order.set_side(0);
  EXPECT_EQ(refusal_of(order), "Adams is the enemy's, and takes no orders from you.");

  order.set_piece(99);
  EXPECT_EQ(refusal_of(order), "There is no piece 99.");

  order.set_side(2);
  EXPECT_EQ(refusal_of(order), "There is no side 2.");
}

TEST(Dice, ADrawRecordsItsBagAndTakesTheCardOut) {
  rules::Bag bag;
  for (const std::uint32_t card : {7, 3, 5}) {
    bag.Add(card);
  }

  rules::Dice dice([](std::uint32_t /*sides*/) { return 2U; });
  EXPECT_EQ(dice.draw(bag), 5);
  EXPECT_THAT(bag, testing::ElementsAre(3, 7));
  EXPECT_THAT(dice.rolls().at(0).bag(), testing::ElementsAre(3, 5, 7));
}

}  // namespace
}  // namespace sandtable::tests

#include "common/notation.hpp"

#include <gmock/gmock.h>

#include "tests/common/drill.hpp"
#include "tests/common/refusals.hpp"

namespace sandtable {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

class Notation : public ::testing::Test {
 protected:
  wire::Advice read(const std::string& line) const { return read_order(line, drill.context()); }
  std::string in_full(const std::string& line) const { return write_order(read(line), drill.context()); }
  std::string complaint(const std::string& line) const {
    return refusal_of([&] { read(line); });
  }
  Completion complete(const std::string& line) const { return complete_order(line, drill.context()); }

  Drill drill;
};

TEST_F(Notation, ReadsVerbPieceAndAnswers) {
  EXPECT_EQ(read("fire Fleet Adams 3").order().ShortDebugString(),
            R"(verb: "fire" piece: 1 answers { piece: 5 } answers { number: 3 } token: 11)");
}

TEST_F(Notation, TakesAnyLetterCaseAndTheStartOfAName) {
  EXPECT_EQ(in_full("  FI   fle aD  "), "fire Fleet Adams 1");
}

TEST_F(Notation, PrefersANameThatCanBeChosen) {
  EXPECT_EQ(in_full("fire Fleet a"), "fire Fleet Adams 1");
}

TEST_F(Notation, ReadsNamesWithSpacesAndNumbers) {
  EXPECT_EQ(in_full("fire van dyke tank 12 3"), R"(fire "Van Dyke" "Tank 12" 3)");
  EXPECT_EQ(in_full("fire van d tank 1"), R"(fire "Van Dyke" Tank 1)");
  EXPECT_EQ(in_full(R"(fire Fleet "Tank" 12)"), "fire Fleet Tank 12");
}

TEST_F(Notation, NeverTakesAWholeNameForTheStartOfAnother) {
  EXPECT_EQ(read("fire Van Adams").refusal(), "He cannot act.");
}

TEST_F(Notation, NeedsNoPieceWhenOnlyOneHasTheOffer) {
  EXPECT_EQ(in_full("snipe Adams"), "snipe Fleet Adams");
  EXPECT_EQ(in_full("team-pose prone"), "team-pose Fleet prone");
}

TEST_F(Notation, BringsOnTheFirstReserveUnlessAnotherIsNamed) {
  *drill.update.add_offers() = from_text<wire::Offer>(R"(kind: OFFER_KIND_MOVE verb: "drive" piece: 3)");
  EXPECT_EQ(complaint("drive"), "Who is to drive? Choose Fleet or Van Dyke.");

  drill.update.mutable_view()->mutable_pieces(0)->clear_at();
  EXPECT_EQ(in_full("drive 1,2 90"), "drive Fleet 1,2 90");
  EXPECT_EQ(read("drive Van Dyke").order().piece(), 3);
}

TEST_F(Notation, ReadsAPointHoweverItIsSpaced) {
  for (const std::string point : {"12.5,30", "12.5, 30", "12.5 ,30", "12.5 , 30", "12.50 30"}) {
    EXPECT_EQ(in_full("drive Fleet " + point + " 90"), "drive Fleet 12.5,30 90") << point;
  }
}

TEST_F(Notation, ReadsAPiecesNameAsItsPointAndTheCompassAsAFacing) {
  EXPECT_EQ(in_full("drive Fleet Adams sw"), "drive Fleet 25,10.5 225");
}

TEST_F(Notation, ReadsAChoiceByItsNameOrItsLabel) {
  EXPECT_EQ(in_full("team-pose Fleet pr"), "team-pose Fleet prone");
  EXPECT_EQ(in_full("team-pose Fleet lie flat"), "team-pose Fleet prone");
}

TEST_F(Notation, TellsCardsOfOneNameApartByNumber) {
  EXPECT_EQ(complaint("land north b charge"), R"("charge" could be Charge#3 or Charge#9.)");
  EXPECT_EQ(read("land north b charge#9").order().answers(1).card(), 9);
}

TEST_F(Notation, NamesASideWhenBothHaveTheOffer) {
  EXPECT_EQ(read("done").order().side(), 0);
  EXPECT_EQ(read("done red").order().side(), 1);
}

TEST_F(Notation, AnUnfinishedOrderEndsInItsNextBlank) {
  const wire::Advice advice = read("fire Fleet");
  EXPECT_EQ(advice.verdict_case(), wire::Advice::VERDICT_NOT_SET);
  EXPECT_EQ(advice.blanks().rbegin()->label(), "Target");
}

TEST_F(Notation, LeavesTheRulesToGiveTheirReasons) {
  EXPECT_EQ(read("fire Fleet Allen 3").refusal(), "Allen is out of sight.");
  EXPECT_EQ(read("fire Fleet Flint").refusal(), "That is no option.");
  EXPECT_EQ(read("fire Adams Fleet").refusal(), "He cannot act.");
}

TEST_F(Notation, SaysWhichWordIsWrongAndWhatWouldDo) {
  EXPECT_EQ(complaint("frie"), R"("frie" is not on offer now. Did you mean fire?)");
  EXPECT_EQ(complaint("fire"), "Who is to fire? Choose Fleet, Flint or Van Dyke.");
  EXPECT_EQ(complaint("fire fl"), R"("fl" could be Fleet or Flint.)");
  EXPECT_EQ(complaint("fire Flet"), R"(There is no piece called "Flet". Did you mean Fleet?)");
  EXPECT_EQ(complaint("fire Fleet Addams"), R"(Target cannot be "Addams". Did you mean Adams?)");
  EXPECT_EQ(complaint("fire Fleet Adams 99999999999"),
            R"(Rounds must be a whole number from 1 to 9, not "99999999999".)");
  EXPECT_EQ(complaint("fire Fleet Adams +-3"), R"(Rounds must be a whole number from 1 to 9, not "+-3".)");
  EXPECT_EQ(complaint("fire Fleet Adams 3 now"), R"(The order is whole without "now".)");
  EXPECT_THAT(complaint("drive Fleet 12;30"), ::testing::StartsWith(R"("12;30" is not a point.)"));
  EXPECT_THAT(complaint("drive Fleet 1,2 left"), ::testing::StartsWith(R"("left" is not a facing.)"));
}

TEST_F(Notation, EveryOrderIsReadBackAsItWasWritten) {
  const std::vector<wire::Offer> offers(drill.update.offers().begin(), drill.update.offers().end());
  std::mt19937_64 random(1);

  for (int count = 0; count < 300; ++count) {
    const wire::Order order = random_order(offers, drill.context().ask, random).value();
    const std::string line = write_order(drill.ask(order), drill.context());
    ASSERT_EQ(read(line).order().DebugString(), order.DebugString()) << line;
  }
}

TEST_F(Notation, CompletesVerbsPiecesAndOpenOptions) {
  EXPECT_THAT(complete("d").candidates, ElementsAre("drive", "done"));
  EXPECT_THAT(complete("fire fl").candidates, ElementsAre("Fleet", "Flint"));
  EXPECT_THAT(complete("fire Fleet").candidates, ElementsAre("Fleet"));
  EXPECT_THAT(complete("fire Fleet ").candidates, ElementsAre("Adams", "Tank", "Tank 12"));
  EXPECT_THAT(complete("team-pose Fleet k").candidates, ElementsAre("kneeling"));
  EXPECT_THAT(complete("fire Nobody ").candidates, IsEmpty());
}

TEST_F(Notation, CompletesANameFromItsFirstWord) {
  const Completion completion = complete("land north b");
  EXPECT_THAT(completion.candidates, ElementsAre("North Beach"));
  EXPECT_EQ(completion.from, 5);
}

TEST_F(Notation, CompletionGivesTheBlankWhenItHasNoNames) {
  const Completion completion = complete("fire Fleet Adams ");
  EXPECT_THAT(completion.candidates, IsEmpty());
  EXPECT_EQ(completion.blank.value().label(), "Rounds");
}

}  // namespace
}  // namespace sandtable

#include "common/dice_proof.hpp"

#include <gtest/gtest.h>

#include <numeric>

#include "common/dice_stream.hpp"
#include "tests/common/from_text.hpp"
#include "tests/common/refusals.hpp"

namespace sandtable {
namespace {

// Entry 258 of this seed rolls 32, 40 and 33 on percentage dice.
class DiceProof : public ::testing::Test {
 protected:
  DiceProof() {
    Seed seed;
    std::iota(seed.begin(), seed.end(), 0);
    proof.set_seed(seed.data(), seed.size());
    hash = seed_hash(seed);
  }

  std::string fault() const {
    return refusal_of([&] { check_dice(proof, hash, events); });
  }

  wire::Roll& roll(int index) { return *proof.mutable_entries(0)->mutable_rolls(index); }

  std::string hash;
  wire::Proof proof = from_text<wire::Proof>(R"(
    entries { entry: 258 update: 7
              rolls { sides: 100 value: 32 } rolls { sides: 100 value: 40 } rolls { sides: 100 value: 33 } })");
  std::vector<wire::Event> events = {
      from_text<wire::Event>(R"(text: "Mohl hits Worne" update: 7 rolls { sides: 100 value: 40 })")};
};

TEST_F(DiceProof, CountsTheRollsOfAnHonestGame) {
  const DiceChecked checked = check_dice(proof, hash, events);
  EXPECT_EQ(checked.rolls, 3);
  EXPECT_EQ(checked.shown, 1);
}

TEST_F(DiceProof, NamesAnAlteredRoll) {
  roll(2).set_value(34);
  EXPECT_EQ(fault(), "Roll 3 of entry 258 is given as 34, but the seed rolls 33.");
}

TEST_F(DiceProof, NoticesARollLeftOut) {
  proof.mutable_entries(0)->mutable_rolls()->DeleteSubrange(0, 1);
  EXPECT_EQ(fault(), "Roll 1 of entry 258 is given as 40, but the seed rolls 32.");
}

TEST_F(DiceProof, RefusesAnotherSeed) {
  proof.mutable_seed()->back() = 'x';
  EXPECT_EQ(fault(), "The seed is not the one whose hash was published.");

  proof.set_seed("short");
  EXPECT_EQ(fault(), "The seed has 5 bytes, and should have 32.");
}

TEST_F(DiceProof, NamesAShownRollThatWasNeverRolled) {
  events[0].mutable_rolls(0)->set_value(41);
  EXPECT_EQ(fault(), R"(The roll of 41 shown with "Mohl hits Worne" is not in the proof.)");
}

TEST_F(DiceProof, ARollVouchesOnceAndOnlyForItsOwnUpdate) {
  events.push_back(events[0]);
  EXPECT_EQ(fault(), R"(The roll of 40 shown with "Mohl hits Worne" is not in the proof.)");

  events.pop_back();
  events[0].set_update(8);
  EXPECT_EQ(fault(), R"(The roll of 40 shown with "Mohl hits Worne" is not in the proof.)");
}

TEST_F(DiceProof, RefusesAnEntryUsedTwice) {
  proof.add_entries()->set_entry(258);
  EXPECT_EQ(fault(), "Entry 258 is in the proof twice.");
}

TEST_F(DiceProof, RefusesImpossibleDice) {
  roll(1).add_bag(1);
  EXPECT_EQ(fault(), "Roll 2 of entry 258 draws from 1 card with a die of 100.");

  roll(0).set_sides(0);
  EXPECT_EQ(fault(), "Roll 1 of entry 258 is of a die with no sides.");
}

}  // namespace
}  // namespace sandtable

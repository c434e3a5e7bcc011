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
    return refusal_of([&] { check_dice(proof, hash, events, later_hashes); });
  }

  wire::Roll& roll(int index) { return *proof.mutable_entries(0)->mutable_rolls(index); }

  // The seed becomes the second, and the first is left behind.
  void import_before(std::uint32_t entry) {
    wire::LaterSeed& later = *proof.add_later_seeds();
    later.set_from_entry(entry);
    later.set_seed(std::exchange(*proof.mutable_seed(), ""));
    later_hashes.push_back(std::exchange(hash, "of the seed left behind"));
  }

  std::string hash;
  std::vector<std::string> later_hashes;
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

TEST_F(DiceProof, AnEnteredRollTakesNothingFromTheSeed) {
  roll(2).set_value(40);
  roll(1) = from_text<wire::Roll>("sides: 100 value: 99 entered: true");

  const DiceChecked checked = check_dice(proof, hash, events);
  EXPECT_EQ(checked.rolls, 2);
  EXPECT_EQ(checked.entered, 1);
}

TEST_F(DiceProof, ARollShownAsTheServersCannotBeExcusedAsEntered) {
  proof.mutable_entries(0)->mutable_rolls()->RemoveLast();
  roll(1).set_entered(true);
  EXPECT_EQ(fault(), R"(The roll of 40 shown with "Mohl hits Worne" is not in the proof.)");
}

TEST_F(DiceProof, CountsTheRollsOfASeedThatAnImportLeftBehind) {
  import_before(258);
  *proof.add_entries() = from_text<wire::EntryRolls>("entry: 257 rolls { sides: 6 value: 6 }");

  const DiceChecked checked = check_dice(proof, hash, events, later_hashes);
  EXPECT_EQ(checked.rolls, 3);
  EXPECT_EQ(checked.without_seed, 1);

  roll(0).set_value(1);
  EXPECT_EQ(fault(), "Roll 1 of entry 258 is given as 1, but the seed rolls 32.");
}

TEST_F(DiceProof, NeedsEachLaterSeedToHaveBeenPublished) {
  import_before(200);
  later_hashes = {"of another seed"};
  EXPECT_EQ(fault(), "The seed that begins at entry 200 is not the one whose hash was published.");

  later_hashes.clear();
  EXPECT_EQ(fault(), "The proof has 2 seeds, but 1 hash was published.");
}

TEST_F(DiceProof, NeedsTheLastSeed) {
  proof.clear_seed();
  EXPECT_EQ(fault(), "The seed that the game ended with has been held back.");
}

}  // namespace
}  // namespace sandtable

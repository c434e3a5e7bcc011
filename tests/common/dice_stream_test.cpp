#include "common/dice_stream.hpp"

#include <gmock/gmock.h>

#include <numeric>

namespace sandtable {
namespace {

using testing::ElementsAre;

std::vector<std::uint32_t> first_rolls(const Seed& seed, std::uint32_t entry, std::uint32_t sides, int count) {
  DiceStream dice(seed, entry);
  std::vector<std::uint32_t> rolls(count);
  std::generate(rolls.begin(), rolls.end(), [&] { return dice.roll(sides); });
  return rolls;
}

Seed counting_seed() {
  Seed seed;
  std::iota(seed.begin(), seed.end(), 0);
  return seed;
}

// The stream of a zero key and nonce starts 76 b8 e0 ad a0 f1 3d 90 (RFC 8439, appendix A.1).
TEST(DiceStream, ReadsThePublishedKeystream) {
  EXPECT_THAT(first_rolls({}, 0, 100, 2), ElementsAre(0xade0b876 % 100 + 1, 0x903df1a0 % 100 + 1));
}

TEST(DiceStream, SkipsWordsThatWouldFavourLowFaces) {
  EXPECT_THAT(first_rolls({}, 0, 0xa0000000, 1), ElementsAre(0x903df1a0 + 1));
}

// Worked out with OpenSSL's ChaCha20. Twenty rolls run into the stream's second block.
TEST(DiceStream, KeepsItsFrozenMapping) {
  EXPECT_THAT(first_rolls(counting_seed(), 258, 100, 20),
              ElementsAre(32, 40, 33, 59, 15, 76, 6, 58, 63, 19, 90, 32, 84, 20, 53, 71, 14, 22, 61, 36));
}

}  // namespace
}  // namespace sandtable

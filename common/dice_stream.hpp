#pragma once

#include <array>
#include <cstdint>
#include <string>

namespace sandtable {

using Seed = std::array<unsigned char, 32>;

// From the system's source of randomness.
Seed fresh_seed();

// SHA-256, as raw bytes. It is published when a game starts.
std::string seed_hash(const Seed& seed);

// The dice of one stored entry. This mapping is frozen: stored games are checked against it.
//
// The stream is ChaCha20 (RFC 8439) keyed by the seed, with the entry's number as a little-endian nonce and the
// counter starting at 0. It is read as little-endian 32-bit words. A roll is word % sides + 1, and a word is
// skipped when it is 2^32 - 2^32 % sides or more, so that every face is equally likely.
class DiceStream {
 public:
  DiceStream(const Seed& seed, std::uint32_t entry);

  // From 1 to `sides`.
  std::uint32_t roll(std::uint32_t sides);

 private:
  std::uint32_t next_word();

  Seed seed_;
  std::array<unsigned char, 12> nonce_{};
  std::array<unsigned char, 64> block_{};
  std::uint32_t blocks_made_ = 0;
  std::size_t bytes_used_ = block_.size();
};

}  // namespace sandtable

#include "common/dice_stream.hpp"

#include <sodium.h>

#include <stdexcept>

namespace sandtable {

Seed fresh_seed() {
  if (sodium_init() < 0) {
    throw std::runtime_error("libsodium could not start");
  }

  Seed seed;
  randombytes_buf(seed.data(), seed.size());
  return seed;
}

std::string seed_hash(const Seed& seed) {
  std::array<unsigned char, crypto_hash_sha256_BYTES> hash{};
  crypto_hash_sha256(hash.data(), seed.data(), seed.size());
  return {hash.begin(), hash.end()};
}

DiceStream::DiceStream(const Seed& seed, std::uint32_t entry) : seed_(seed) {
  for (std::size_t byte = 0; byte < sizeof entry; ++byte) {
    nonce_[byte] = static_cast<unsigned char>(entry >> (8 * byte));
  }
}

std::uint32_t DiceStream::roll(std::uint32_t sides) {
  if (sides == 0) {
    throw std::logic_error("a die needs a side");
  }

  constexpr std::uint64_t words = std::uint64_t{1} << 32;
  const std::uint64_t fair_words = words - words % sides;

  std::uint32_t word = next_word();
  while (word >= fair_words) {
    word = next_word();
  }
  return word % sides + 1;
}

std::uint32_t DiceStream::next_word() {
  if (bytes_used_ == block_.size()) {
    block_.fill(0);
    crypto_stream_chacha20_ietf_xor_ic(block_.data(), block_.data(), block_.size(), nonce_.data(), blocks_made_++,
                                       seed_.data());
    bytes_used_ = 0;
  }

  std::uint32_t word = 0;
  for (std::size_t byte = 0; byte < sizeof word; ++byte) {
    word |= std::uint32_t{block_[bytes_used_++]} << (8 * byte);
  }
  return word;
}

}  // namespace sandtable

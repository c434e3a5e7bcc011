#pragma once

#include <array>
#include <cstdint>

namespace sandtable::rules {

// 0 or 1.
using Side = std::uint32_t;

// From 1. 0 is no piece.
using PieceId = std::uint32_t;

inline constexpr std::array<Side, 2> both_sides{0, 1};

constexpr Side enemy_of(Side side) {
  return 1 - side;
}

// Whose eyes a game is seen through. The numbers are stored.
enum class Audience : std::uint8_t {
  first_side = 0,
  second_side = 1,
  // Told only what is open to both sides.
  onlookers = 2,
  // The umpire, or a member who plays both sides.
  all_seeing = 3,
};

inline constexpr std::array every_audience{Audience::first_side, Audience::second_side, Audience::onlookers,
                                           Audience::all_seeing};

constexpr Audience audience_of(Side side) {
  return side == 0 ? Audience::first_side : Audience::second_side;
}

constexpr bool knows_secrets_of(Audience audience, Side side) {
  return audience == Audience::all_seeing || audience == audience_of(side);
}

// As in state::Told.
constexpr std::uint32_t bit_of(Audience audience) {
  return 1U << static_cast<unsigned>(audience);
}

inline constexpr std::uint32_t everyone = (1U << every_audience.size()) - 1;

constexpr std::uint32_t those_in_the_secret(Side side) {
  return bit_of(audience_of(side)) | bit_of(Audience::all_seeing);
}

}  // namespace sandtable::rules

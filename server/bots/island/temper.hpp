#pragma once

#include "rules/island/battle.hpp"

namespace sandtable::island::bot {

// How much a side cares for each thing, in men of strength.
struct Temper {
  // An HQ; more as the invader nears his goal; and more as his time runs out.
  double hq;
  double last_hq;
  double haste;

  // What is left of an HQ's pull, or of the threat to it, for each area between.
  double fading;

  // What is left of its pull when a friend is nearer, and when the enemy holds it.
  double shared;
  double held;

  // Having a shot from a place, and being shot at there.
  double field_of_fire;
  double exposure;

  // Any attack, beyond what its odds say.
  double dash;

  // The extra weight of a target that threatens an HQ or holds one.
  double key_target;

  // What each step of a card would be worth if the card were kept for a later turn.
  double later_move;
  double later_enemy_shot;
  double later_own_shot;
  double later_recovery;
};

// Both were found by playing the bot against itself on the shipped island.
inline constexpr Temper invaders_temper{
    .hq = 13,
    .last_hq = 4,
    .haste = 0.6,
    .fading = 0.45,
    .shared = 0.95,
    .held = 0.6,
    .field_of_fire = 0.4,
    .exposure = 0.2,
    .dash = 2.5,
    .key_target = 0.35,
    .later_move = 0.55,
    .later_enemy_shot = 1.5,
    .later_own_shot = 0.3,
    .later_recovery = 1.1,
};

inline constexpr Temper defenders_temper{
    .hq = 2.5,
    .last_hq = 0.6,
    .haste = 0.15,
    .fading = 0.4,
    .shared = 0.25,
    .held = 0.4,
    .field_of_fire = 1.6,
    .exposure = 0.4,
    .dash = 0.4,
    .key_target = 1.8,
    .later_move = 1.2,
    .later_enemy_shot = 0.85,
    .later_own_shot = 0.75,
    .later_recovery = 0.25,
};

inline const Temper& temper_of(Side side) {
  return side == invader ? invaders_temper : defenders_temper;
}

}  // namespace sandtable::island::bot

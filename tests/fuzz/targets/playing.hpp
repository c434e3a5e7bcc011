#pragma once

#include "rules/core/rules.hpp"
#include "wire/draft.pb.h"

// What a parser accepts must also be fit to use.
namespace sandtable::fuzz {

// Draws the game for every audience, and plays a few orders at random.
void play_a_little(const rules::Rules& rules, rules::State state);

// Whatever it holds. If it has no error, it is played, and written as a file that must read back the same.
void try_draft(const wire::Draft& draft);

}  // namespace sandtable::fuzz

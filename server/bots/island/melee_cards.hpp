#pragma once

#include "bots/island/choice.hpp"

namespace sandtable::island::bot {

// The cards to strike or to answer with, for the side whose play it is. It counts the cards that have been seen.
Choices melee_choices(const Battle& battle, Side side, bots::Random& random);

}  // namespace sandtable::island::bot

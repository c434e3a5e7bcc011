#pragma once

#include "bots/island/choice.hpp"
#include "bots/island/survey.hpp"

namespace sandtable::island::bot {

// Each sequence card in the hand, by how much more it would do now than on a later turn. A card is the whole side's,
// so it is chosen for teammates' divisions too.
Choices card_choices(const Survey& survey);

}  // namespace sandtable::island::bot

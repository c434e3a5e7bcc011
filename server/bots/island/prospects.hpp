#pragma once

#include "bots/island/survey.hpp"

namespace sandtable::island::bot {

// The chance that the invader wins from here, from 0 to 1.
double invaders_prospects(const Survey& survey);

}  // namespace sandtable::island::bot

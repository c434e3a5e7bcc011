#pragma once

#include <memory>

#include "bots/core/tactics.hpp"

namespace sandtable::bots::armour {

// `rules` must be those of armour.
std::unique_ptr<const Tactics> make_tactics(const rules::Rules& rules);

}  // namespace sandtable::bots::armour

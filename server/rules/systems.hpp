#pragma once

#include <span>
#include <string_view>

#include "rules/core/rules.hpp"

namespace sandtable::rules {

std::span<const System* const> all_systems();

// Refuses an unknown name.
const System& find_system(std::string_view name);

}  // namespace sandtable::rules

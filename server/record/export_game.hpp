#pragma once

#include "record/archive.hpp"

namespace sandtable::record {

inline constexpr std::string_view export_format = "sandtable-game";
inline constexpr std::uint32_t export_version = 1;

// The whole game for whoever sees everything, and for any other audience only its own view. No secret briefing is
// in the file of a game that is over. Refuses a game that is too long.
stored::Export make_export(Archive& archive, rules::Audience audience);

}  // namespace sandtable::record

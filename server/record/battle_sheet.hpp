#pragma once

#include "record/archive.hpp"

namespace sandtable::record {

// One HTML page to print, for a battle that the campaign waits for. Both sides may know all of it.
std::string write_battle_sheet(Archive& campaign, std::uint32_t battle);

}  // namespace sandtable::record

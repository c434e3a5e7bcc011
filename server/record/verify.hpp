#pragma once

#include <string>
#include <vector>

#include "common/dice_proof.hpp"
#include "store/export.pb.h"

namespace sandtable::record {

// Checks an export's dice, and that it is whole and unchanged. It needs no rules.
// A Refusal names the first thing that is wrong, and names a roll if one was altered.
DiceChecked verify(const stored::Export& file);

// Sentences that say what was checked, and what could not be.
std::vector<std::string> findings(const stored::Export& file, const DiceChecked& checked);

// In hexadecimal.
std::string hash_text(std::string_view hash);

}  // namespace sandtable::record

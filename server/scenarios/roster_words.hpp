#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "wire/library.pb.h"

// What people mean by the words and numbers in a roster's cells.
namespace sandtable::scenarios {

// Its letters and digits, in lower case: "S.M.G." is "smg".
std::string roster_key(std::string_view text);

// The system's weapons or types that the text may mean.
std::vector<const wire::PieceKind*> kinds_meant(const wire::SystemKit& kit, std::string_view text);

// "3", "03", "3.0" or "3,00".
std::optional<int> roster_number(std::string_view text);

// "Team 2" and "2nd squad" are "2", and "Squad B" is "b".
std::string team_label(std::string_view text);

}  // namespace sandtable::scenarios

#pragma once

#include <string_view>
#include <vector>

#include "rules/skirmish/battlefield.hpp"

// The two ways in which a side's figures are dealt to seats.
namespace sandtable::skirmish {

// `word` is "team" or "squad".
std::vector<wire::Command> teams_as_commands(const Field& field, std::string_view word);

std::vector<wire::Command> figures_as_commands(const Field& field);

}  // namespace sandtable::skirmish

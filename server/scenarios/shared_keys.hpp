#pragma once

#include "rules/core/rules.hpp"
#include "scenarios/toml_section.hpp"

// What a scenario and a file of house rules both hold.
namespace sandtable::scenarios {

// Checked before any other key, since a newer format may have keys that this one does not know.
void refuse_newer_format(const toml::table& document, std::string_view what, int newest);

const rules::System& read_system(const Section& file);

// Refuses, at its place, an unknown rule, a value out of range and a rule that is given twice.
std::vector<wire::Setting> checked_settings(const rules::System& system, const std::vector<PlacedSetting>& settings);

}  // namespace sandtable::scenarios

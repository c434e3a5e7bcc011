#pragma once

#include <string>
#include <string_view>

#include "rules/core/rules.hpp"
#include "wire/house_rules.pb.h"

// A set of house rules as a TOML file. docs/house-rules.md gives the format.
namespace sandtable::scenarios {

// The set with each rule once, in the order of the system's table and spelt as the table spells its values.
// Refuses an unknown rule, a value out of range, and a name that is unfit to show.
wire::RuleSet checked_rule_set(const rules::System& system, const wire::RuleSet& set);

// Refuses what `checked_rule_set` does.
std::string write_rule_file(const rules::System& system, const wire::RuleSet& set);

// From a file's bytes, as any common editor saves them. Refuses with the line at fault.
wire::RuleSet read_rule_file(const rules::System& system, std::string_view bytes);

}  // namespace sandtable::scenarios

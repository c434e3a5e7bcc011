#pragma once

#include <functional>
#include <string>
#include <vector>

#include "wire/house_rules.pb.h"

namespace sandtable {

// Reads NAME=VALUE arguments. `what` starts the refusal: "--rule".
std::vector<wire::Setting> parse_settings(const std::vector<std::string>& arguments, std::string_view what);

// The house rules of a command line: those in the file of --rules, if one is named, and then each --rule.
// `read_file` is given the file's bytes, and its refusals are given the file's name.
std::vector<wire::Setting> gather_settings(const std::string& file,
                                           const std::function<wire::RuleSet(const std::string&)>& read_file,
                                           const std::vector<std::string>& arguments);

void require_rule_file_size(std::size_t bytes);

}  // namespace sandtable

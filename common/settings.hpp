#pragma once

#include <string>
#include <vector>

#include "wire/house_rules.pb.h"

namespace sandtable {

// Reads NAME=VALUE arguments. `what` starts the refusal: "--rule".
std::vector<wire::Setting> parse_settings(const std::vector<std::string>& arguments, std::string_view what);

}  // namespace sandtable

#pragma once

#include <string>
#include <string_view>

namespace sandtable::record {

// With padding, as JSON and data URLs have it.
std::string base64_of(std::string_view bytes);

}  // namespace sandtable::record

#pragma once

#include <string>
#include <string_view>

namespace sandtable {

// The 32 bytes themselves.
std::string sha256_of(std::string_view bytes);

// Two small digits for each byte.
std::string hexadecimal_of(std::string_view bytes);

// With padding, as JSON, mail and data URLs have it.
std::string base64_of(std::string_view bytes);

}  // namespace sandtable

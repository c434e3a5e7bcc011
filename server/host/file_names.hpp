#pragma once

#include <string>
#include <string_view>

namespace sandtable::host {

// "the-old-mill" for "The Old Mill". Letters of other alphabets are kept. It is never empty.
std::string file_stem(std::string_view title);

}  // namespace sandtable::host

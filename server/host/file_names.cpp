#include "host/file_names.hpp"

#include "common/limits.hpp"
#include "common/text.hpp"

namespace sandtable::host {

std::string file_stem(std::string_view title) {
  std::string stem;
  for (const unsigned char byte : lower_case(printable(title))) {
    if (std::isalnum(byte) != 0 || byte >= 0x80) {
      stem += static_cast<char>(byte);
    } else if (byte != '\'' && !stem.empty() && !stem.ends_with('-')) {
      stem += '-';
    }
  }
  if (stem.ends_with('-')) {
    stem.pop_back();
  }

  // A draft's title may be of any length.
  constexpr std::size_t longest_character_bytes = 4;
  return stem.empty() || stem.size() > limits::name_characters * longest_character_bytes ? "scenario" : stem;
}

}  // namespace sandtable::host

#include "record/base64.hpp"

#include <sodium.h>

namespace sandtable::record {

std::string base64_of(std::string_view bytes) {
  std::string text(sodium_base64_encoded_len(bytes.size(), sodium_base64_VARIANT_ORIGINAL), '\0');
  sodium_bin2base64(text.data(), text.size(), reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(),
                    sodium_base64_VARIANT_ORIGINAL);

  // It ends with a zero byte.
  text.pop_back();
  return text;
}

}  // namespace sandtable::record

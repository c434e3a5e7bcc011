#pragma once

#include <fmt/format.h>

#include <stdexcept>

#include "store/database.hpp"

namespace sandtable::store {

// Protobuf writes a string that is not UTF-8, and then will not read it.
template <typename Message>
Blob readable(const Message& message) {
  // Kept, because parsing into a used message allocates next to nothing.
  thread_local Message read_back;

  Blob blob{message.SerializeAsString()};
  if (!read_back.ParseFromString(blob.bytes)) {
    throw std::logic_error(fmt::format("a {} could not have been read back", message.GetTypeName()));
  }
  return blob;
}

}  // namespace sandtable::store

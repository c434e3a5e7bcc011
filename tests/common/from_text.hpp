#pragma once

#include <google/protobuf/text_format.h>

#include <stdexcept>
#include <string>

namespace sandtable {

// A message written in protobuf's text format.
template <typename Message>
Message from_text(const std::string& text) {
  Message message;
  if (!google::protobuf::TextFormat::ParseFromString(text, &message)) {
    throw std::invalid_argument("not a " + message.GetTypeName() + ": " + text);
  }
  return message;
}

}  // namespace sandtable

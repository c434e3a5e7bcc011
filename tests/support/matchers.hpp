#pragma once

#include <gmock/gmock.h>

#include "wire/envelope.pb.h"

namespace sandtable::wire {

// GoogleTest finds it by this name.
inline void PrintTo(const Reply& reply, std::ostream* stream) {
  *stream << reply.ShortDebugString().substr(0, 400);
}

}  // namespace sandtable::wire

namespace sandtable::testing {

MATCHER_P2(IsRefused, code, words, "") {
  return arg.refusal().code() == code && arg.refusal().reason().find(words) != std::string::npos;
}

MATCHER(IsDone, "") {
  return arg.has_done();
}

// A list of messages, as text that a failing test can show.
template <typename Messages>
std::string text_of(const Messages& messages) {
  std::string text;
  for (const auto& message : messages) {
    text += message.ShortDebugString() + "\n";
  }
  return text;
}

}  // namespace sandtable::testing

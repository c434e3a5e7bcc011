#pragma once

#include <fmt/format.h>

#include <stdexcept>
#include <string>
#include <utility>

namespace sandtable {

// Something that a person asked for cannot be done. The message is a sentence that is fit to show him.
// Any other exception is a fault of ours, and its message is for the log alone.
class Refusal : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

template <typename... Args>
[[noreturn]] void refuse(fmt::format_string<Args...> reason, Args&&... args) {
  throw Refusal(fmt::format(reason, std::forward<Args>(args)...));
}

template <typename... Args>
void require(bool allowed, fmt::format_string<Args...> reason, Args&&... args) {
  if (!allowed) {
    refuse(reason, std::forward<Args>(args)...);
  }
}

}  // namespace sandtable

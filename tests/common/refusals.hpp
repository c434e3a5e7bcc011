#pragma once

#include <functional>
#include <string>

#include "common/refusal.hpp"

namespace sandtable {

// The reason that the action is refused with, or "not refused".
inline std::string refusal_of(const std::function<void()>& action) {
  try {
    action();
  } catch (const Refusal& refusal) {
    return refusal.what();
  }
  return "not refused";
}

}  // namespace sandtable

#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "store/reader.hpp"

namespace sandtable::host {

// Tells a resent order from a new one. It keeps four bytes of each id, so that only a resend need be looked up.
class OrdersSeen {
 public:
  // Whether the order is on disk.
  bool contain(store::Reader& reader, store::GameKey game, const std::string& actor, const std::string& order_id);

  // For every order that may reach the disk. One that never does is harmless.
  void add(std::string_view order_id);

 private:
  // Sorted. They are read when the first order comes, so that a game is quick to look at.
  std::optional<std::vector<std::uint32_t>> prints_;
};

}  // namespace sandtable::host

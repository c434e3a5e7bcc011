#pragma once

#include "store/records.hpp"

// The club as its operator sees it.
namespace sandtable::store {

struct Membership {
  Member member;
  std::uint32_t joined_at = 0;

  // Those in which he has ever sat.
  std::uint32_t games = 0;
};

struct Census {
  std::uint32_t members = 0;
  std::uint32_t games = 0;

  // In the outbox.
  std::uint32_t notices = 0;
};

}  // namespace sandtable::store

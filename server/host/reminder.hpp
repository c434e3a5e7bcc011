#pragma once

#include <cstdint>
#include <string>

namespace sandtable::host {

// A notice about a deadline. Put in Change::reminders, it goes into the outbox in the change's own transaction, with or
// without an entry. It is sent at once, if the member has a channel, and dropped if the move is made first.
struct Reminder {
  enum class Kind {
    // To a member who is waited for: his time runs out at `due_at`.
    time_is_short,
    // To a member whose opponent's time has run out.
    may_chase,
  };

  std::string member;
  Kind kind = Kind::time_is_short;
  std::uint32_t due_at = 0;
};

}  // namespace sandtable::host

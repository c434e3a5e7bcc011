#pragma once

#include "host/errands.hpp"
#include "host/tickets.hpp"

namespace sandtable::host {

// What the host keeps for looking back over games, and for their files.
struct RecordDesk {
  explicit RecordDesk(const store::Store& store)
      : replays(store, limits::errands_waiting, "reading other people's games"),
        files(store, limits::errands_waiting, "with other people's files") {}

  // Apart, so that nobody's scrubbing waits for somebody's export.
  Errands replays;
  Errands files;

  Tickets tickets;
};

}  // namespace sandtable::host

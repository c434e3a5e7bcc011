#pragma once

#include "host/errands.hpp"

namespace sandtable::host {

// Where the work of the library and its editor is done. The threads are apart, so that neither a player's picture nor
// the home page waits for somebody's map to be read or his draft to be checked.
struct LibraryDesk {
  explicit LibraryDesk(const store::Store& store)
      : editing(store, limits::editor_jobs_waiting, "checking other people's scenarios"),
        browsing(store, limits::editor_jobs_waiting, "reading the library for other people"),
        uploads(store, limits::editor_jobs_waiting, "reading other people's pictures and maps"),
        fetching(store, limits::errands_waiting, "sending other people's pictures") {}

  Errands editing;
  Errands browsing;
  Errands uploads;
  Errands fetching;
};

}  // namespace sandtable::host
